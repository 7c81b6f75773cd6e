import type { Card } from '../../../src/engine/cards';
import { FOUNDATIONS, isFan, parsePile, type Pile } from '../../../src/engine/piles';
import { pileWords } from '../../../src/text/piles';
import type { Motion } from '../board/motion';
import { distanceTo, type Point } from '../layout/geometry';
import { pileNear, topSpot } from '../layout/layout';
import type { Scene } from '../scene';
import { DOUBLE_CLICK_MS } from './clicks';
import { cancel, chooseCard, choosePile, pickUp, putDown, read, sendHome } from './gestures';

/** In pixels: a hand that shakes less than this has clicked, not dragged. */
const DRAG_THRESHOLD = 6;
/** In card widths: how far a click or a drop may miss. */
const CLICK_REACH = 0.15;
const DROP_REACH = 0.55;

interface Press {
  readonly pile: Pile;
  readonly start: Point;
  /** The card that was pressed and those above it. */
  readonly count: number;
  hasDragged: boolean;
}

interface Click {
  readonly press: Press;
  readonly time: number;
  /** What it left in hand. */
  readonly held?: Pile;
  /** What a second click on the pile does, if it comes soon enough. */
  readonly second: 'sendsHome' | 'isIgnored';
}

/** Mouse, touch and pen. Piles are found by the layout, so a card in flight never catches a click. */
export class Pointer {
  private pointerId?: number;
  private press?: Press;
  private lastClick?: Click;
  private movesSeen = 0;
  /** A pointer that stays on the foundation where it put a card points at nothing, or the other suits would dim. */
  private restsOn?: Pile;

  constructor(
    private readonly scene: Scene,
    private readonly motion: Motion,
  ) {}

  readonly handlers = {
    onPointerDown: (event: PointerEvent): void => {
      if (!event.isPrimary || isOnControl(event) || this.isBystander(event)) return;
      const point = pointOf(event);
      const isContextClick = event.button === 2 || (event.button === 0 && event.ctrlKey);
      if (event.button !== 0 && !isContextClick) return;
      if (!isContextClick) this.pointerId = event.pointerId;
      this.scene.link.inTurn(() => this.down(point, isContextClick, event.shiftKey));
    },
    onPointerMove: (event: PointerEvent): void => {
      if (!event.isPrimary || this.isBystander(event)) return;
      const point = pointOf(event);
      if (event.pointerId !== this.pointerId) return this.hover(point);
      if (this.scene.hand.drag) (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const count = ++this.movesSeen;
      // Of the moves that had to wait, only the last matters.
      this.scene.link.inTurn(() => count === this.movesSeen && this.move(point));
    },
    onPointerUp: (event: PointerEvent): void => {
      if (event.pointerId !== this.pointerId) return;
      this.pointerId = undefined;
      const point = pointOf(event);
      this.scene.link.inTurn(() => this.up(point, event));
    },
    onPointerCancel: (event: PointerEvent): void => this.abandon(event),
    onPointerLeave: (event: PointerEvent): void => {
      this.abandon(event);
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

  /** Another pointer than the one that is dragging. */
  private isBystander({ pointerId }: PointerEvent): boolean {
    return this.scene.hand.drag !== undefined && (this.pointerId ?? pointerId) !== pointerId;
  }

  private hover(point: Point): void {
    if (pileNear(this.scene.layout!, point, 0) !== this.restsOn) this.restsOn = undefined;
    this.scene.update({ pointedAt: this.restsOn ? undefined : this.cardAt(point) });
  }

  private down(point: Point, isContextClick: boolean, chains: boolean): void {
    const { scene } = this;
    const pile = pileNear(scene.layout!, point, CLICK_REACH);
    if (!pile) return scene.update({ held: undefined, popup: undefined, reading: undefined });
    scene.update({ cursor: pile, popup: undefined });
    if (isContextClick) return sendHome(scene, pile, chains);
    const { cards } = scene.board.piles[pile];
    // A press that just misses the cards is meant for the top one.
    const depth = cards.indexOf(this.cardAt(point) ?? -1);
    this.press = { pile, start: point, count: depth < 0 ? 1 : cards.length - depth, hasDragged: false };
  }

  private move(point: Point): void {
    const { scene, press } = this;
    if (!press) return;
    const offset = { x: point.x - press.start.x, y: point.y - press.start.y };
    if (!press.hasDragged) {
      const isPuttingDown = scene.hand.held && scene.canReach(scene.hand.held, press.pile);
      const threshold = isPuttingDown ? scene.layout!.card.width / 2 : DRAG_THRESHOLD;
      const { liftable, run } = scene.board.piles[press.pile];
      if (Math.hypot(offset.x, offset.y) < threshold || !liftable) return;
      press.hasDragged = true;
      if (press.count > run) {
        scene.update({ held: undefined });
        return read(scene, pileWords[scene.language].onlyTop);
      }
      pickUp(scene, press.pile, press.count);
      scene.update({ drag: {}, pointedAt: undefined });
    }
    // Escape, or a change of position, has ended the drag.
    if (!scene.hand.drag) return;
    this.motion.carry(scene.heldCards, offset);
    const over = this.dropTarget(press.pile, point, offset);
    if (over !== scene.hand.drag.over) scene.update({ drag: { over } });
  }

  private up(point: Point, event: PointerEvent): void {
    this.move(point);
    const { scene, press } = this;
    this.press = undefined;
    if (!press) return;
    scene.releasedAt = point;
    this.restsOn = pileNear(scene.layout!, point, 0, FOUNDATIONS);
    if (!press.hasDragged) return this.click(press, event);
    if (!scene.hand.drag) return;
    const to = scene.hand.drag.over ?? pileNear(scene.layout!, point, CLICK_REACH);
    if (to === press.pile) scene.update({ drag: undefined });
    else if (to) putDown(scene, press.pile, to, event.shiftKey);
    else cancel(scene);
  }

  private click(press: Press, { timeStamp: time, shiftKey }: PointerEvent): void {
    const { scene, lastClick } = this;
    const { pile, count } = press;
    const { held } = scene.hand;
    this.lastClick = undefined;
    if (lastClick && held === lastClick.held && isSecondClick(lastClick, press, time)) {
      if (lastClick.second === 'sendsHome') sendHome(scene, pile, shiftKey);
      return;
    }
    const isRefused = held && held !== pile && !scene.canReach(held, pile);
    chooseCard(scene, pile, count, shiftKey);
    // A double click on a fan is meant for its card, even if the first click was refused as a move.
    // After one-click play, the second click must not play the card beneath.
    if (scene.hand.held === pile) this.lastClick = { press, time, held: pile, second: 'sendsHome' };
    else if (isRefused ? isFan(pile) : !held)
      this.lastClick = { press, time, second: isRefused || shiftKey ? 'sendsHome' : 'isIgnored' };
  }

  private abandon({ pointerId }: PointerEvent): void {
    if (pointerId !== this.pointerId) return;
    this.pointerId = undefined;
    this.scene.link.inTurn(() => {
      this.press = undefined;
      if (this.scene.hand.drag) cancel(this.scene);
    });
  }

  /** A legal pile under the pointer, or else near the card. There is none while the card lies squarely on another. */
  private dropTarget(from: Pile, point: Point, offset: Point): Pile | undefined {
    const layout = this.scene.layout!;
    const targets = this.scene.targetsOf(from).map(({ to }) => to);
    const top = topSpot(layout, from);
    const centre = { x: top.x + offset.x, y: top.y + offset.y };
    const candidates = [from, ...targets];
    const under = pileNear(layout, point, 0);
    const isSquarely = under !== undefined && under === pileNear(layout, centre, DROP_REACH);
    const pile = isSquarely
      ? under
      : (pileNear(layout, point, 0, candidates) ?? pileNear(layout, centre, DROP_REACH, candidates));
    return pile && targets.includes(pile) ? pile : undefined;
  }

  private cardAt(point: Point): Card | undefined {
    const layout = this.scene.layout!;
    const pile = pileNear(layout, point, 0);
    if (!pile) return undefined;
    const hits = layout.piles[pile].spots.map((spot) => distanceTo(point, { ...layout.card, ...spot }) === 0);
    return this.scene.board.piles[pile].cards[hits.lastIndexOf(true)];
  }
}

/** A quick click on another card of the fan in hand only changes how many are held. */
function isSecondClick({ press: first, time, held }: Click, press: Press, now: number): boolean {
  const hasMoved = Math.hypot(press.start.x - first.start.x, press.start.y - first.start.y) >= DRAG_THRESHOLD;
  const isCorrection = held !== undefined && hasMoved && press.count !== first.count;
  return press.pile === first.pile && now - time <= DOUBLE_CLICK_MS && !isCorrection;
}

const isOnControl = (event: Event): boolean => (event.target as Element).closest('button') !== null;

function pointOf(event: PointerEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}
