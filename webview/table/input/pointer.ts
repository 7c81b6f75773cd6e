import type { Card } from '../../../src/engine/cards';
import { parsePile, type Pile } from '../../../src/engine/piles';
import type { Motion } from '../board/motion';
import { distanceTo, type Point } from '../layout/geometry';
import { pileNear, topSpot } from '../layout/layout';
import type { Scene } from '../scene';
import { cancel, choosePile, pickUp, putDown, sendHome } from './gestures';

const DOUBLE_CLICK_MS = 450;
/** In pixels: a hand that shakes less than this has clicked, not dragged. */
const DRAG_THRESHOLD = 6;
/** In card widths: how far a click or a drop may miss. */
const CLICK_REACH = 0.15;
const DROP_REACH = 0.55;

interface Press {
  readonly pile: Pile;
  readonly start: Point;
  hasDragged: boolean;
}

/** Mouse, touch and pen. Piles are found by the layout, so a card in flight never catches a click. */
export class Pointer {
  private pointerId?: number;
  private press?: Press;
  private lastPickUp?: { readonly pile: Pile; readonly time: number };
  private movesSeen = 0;

  constructor(
    private readonly scene: Scene,
    private readonly motion: Motion,
  ) {}

  readonly handlers = {
    onPointerDown: (event: PointerEvent): void => {
      if (!event.isPrimary || isOnControl(event)) return;
      const point = pointOf(event);
      const isContextClick = event.button === 2 || (event.button === 0 && event.ctrlKey);
      if (event.button !== 0 && !isContextClick) return;
      if (!isContextClick) this.pointerId = event.pointerId;
      this.scene.link.inTurn(() => this.down(point, isContextClick));
    },
    onPointerMove: (event: PointerEvent): void => {
      const point = pointOf(event);
      if (event.pointerId !== this.pointerId) return this.scene.update({ pointedAt: this.cardAt(point) });
      if (this.scene.hand.drag) (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const count = ++this.movesSeen;
      // Of the moves that had to wait, only the last matters.
      this.scene.link.inTurn(() => count === this.movesSeen && this.move(point));
    },
    onPointerUp: (event: PointerEvent): void => {
      if (event.pointerId !== this.pointerId) return;
      this.pointerId = undefined;
      const point = pointOf(event);
      this.scene.link.inTurn(() => this.up(point, event.timeStamp));
    },
    onPointerCancel: (): void => this.abandon(),
    onPointerLeave: (): void => {
      this.abandon();
      this.scene.update({ pointedAt: undefined });
    },
    // A screen reader's click comes with no pointer.
    onClick: (event: MouseEvent): void => {
      const pile = parsePile(
        (event.target as Element).closest<HTMLElement>('[data-pile]')?.dataset.pile ?? '',
      );
      if (pile && event.detail === 0) this.scene.link.inTurn(() => choosePile(this.scene, pile));
    },
  };

  private down(point: Point, isContextClick: boolean): void {
    const { scene } = this;
    const pile = pileNear(scene.layout!, point, CLICK_REACH);
    if (!pile) return scene.update({ held: undefined, popup: undefined });
    scene.update({ cursor: pile, popup: undefined });
    if (isContextClick) sendHome(scene, pile);
    else this.press = { pile, start: point, hasDragged: false };
  }

  private move(point: Point): void {
    const { scene, press } = this;
    if (!press) return;
    const offset = { x: point.x - press.start.x, y: point.y - press.start.y };
    if (!press.hasDragged) {
      const isPuttingDown = scene.hand.held && scene.canReach(scene.hand.held, press.pile);
      const threshold = isPuttingDown ? scene.layout!.card.width / 2 : DRAG_THRESHOLD;
      if (Math.hypot(offset.x, offset.y) < threshold || !scene.board.piles[press.pile].liftable) return;
      press.hasDragged = true;
      pickUp(scene, press.pile);
      scene.update({ drag: {}, pointedAt: undefined });
    }
    // Escape, or a change of position, has ended the drag.
    if (!scene.hand.drag) return;
    this.motion.carry(scene.topOf(press.pile)!, offset);
    const over = this.dropTarget(press.pile, point, offset);
    if (over !== scene.hand.drag.over) scene.update({ drag: { over } });
  }

  private up(point: Point, time: number): void {
    this.move(point);
    const { scene, press } = this;
    this.press = undefined;
    if (!press) return;
    if (!press.hasDragged) return this.click(press.pile, time);
    if (!scene.hand.drag) return;
    const to = scene.hand.drag.over ?? pileNear(scene.layout!, point, CLICK_REACH);
    if (to === press.pile) scene.update({ drag: undefined });
    else if (to) putDown(scene, press.pile, to);
    else cancel(scene);
  }

  private click(pile: Pile, time: number): void {
    const { scene, lastPickUp } = this;
    const isDouble =
      scene.hand.held === pile && lastPickUp?.pile === pile && time - lastPickUp.time < DOUBLE_CLICK_MS;
    if (isDouble) sendHome(scene, pile);
    else choosePile(scene, pile);
    this.lastPickUp = !isDouble && scene.hand.held === pile ? { pile, time } : undefined;
  }

  private abandon(): void {
    if (this.pointerId === undefined) return;
    this.pointerId = undefined;
    this.scene.link.inTurn(() => {
      this.press = undefined;
      if (this.scene.hand.drag) cancel(this.scene);
    });
  }

  /** A legal pile under the pointer, or else near the card. Over its own pile, the card goes nowhere. */
  private dropTarget(from: Pile, point: Point, offset: Point): Pile | undefined {
    const layout = this.scene.layout!;
    const targets = this.scene.board.piles[from].targets.map(({ to }) => to);
    const top = topSpot(layout, from);
    const centre = { x: top.x + offset.x, y: top.y + offset.y };
    const candidates = [from, ...targets];
    const pile = pileNear(layout, point, 0, candidates) ?? pileNear(layout, centre, DROP_REACH, candidates);
    return pile === from ? undefined : pile;
  }

  private cardAt(point: Point): Card | undefined {
    const layout = this.scene.layout!;
    const pile = pileNear(layout, point, 0);
    if (!pile) return undefined;
    const hits = layout.piles[pile].spots.map((spot) => distanceTo(point, { ...layout.card, ...spot }) === 0);
    return this.scene.board.piles[pile].cards[hits.lastIndexOf(true)];
  }
}

const isOnControl = (event: Event): boolean => (event.target as Element).closest('button') !== null;

function pointOf(event: PointerEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}
