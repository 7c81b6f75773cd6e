import type { Card } from '../../../src/engine/cards';
import { FANS, FOUNDATIONS, PILES, isFan, type Pile } from '../../../src/engine/piles';
import type { Snapshot } from '../../../src/protocol/snapshot';
import type { Layout, Point, Spot } from '../layout/geometry';
import type { Scene } from '../scene';
import { celebrate, fly, shift, turnOver } from './flights';

/** However many cards a step carries, the last has left by then. */
const LONGEST_STAGGER_MS = 1400;
const STAGGER_MS = 70;
/** Dropped cards wait their turn above any pile. */
const DROPPED_DEPTH = 50;

interface Place {
  readonly pile: Pile;
  readonly depth: number;
  readonly spot: Spot;
}

interface Carried {
  readonly element: HTMLElement;
  readonly spot: Spot;
}

const isReduced = (): boolean =>
  document.body.classList.contains('vscode-reduce-motion') ||
  matchMedia('(prefers-reduced-motion: reduce)').matches;

const placesOf = ({ board }: Snapshot, layout: Layout): Map<Card, Place> =>
  new Map(
    PILES.flatMap((pile) =>
      board.piles[pile].cards.map((card, depth): [Card, Place] => [
        card,
        { pile, depth, spot: layout.piles[pile].spots[depth]! },
      ]),
    ),
  );

/** Animates by comparing each card's place with its last, so moves, undo and replay all come for free. */
export class Motion {
  private shown?: { readonly snapshot: Snapshot; readonly layout: Layout; readonly places: Map<Card, Place> };
  private carried = new Map<Card, Carried>();
  private celebration: Animation[] = [];

  constructor(private readonly board: () => HTMLElement) {}

  /** Moves the dragged cards by hand: nothing is rendered for it. */
  carry(cards: readonly Card[], offset: Point): void {
    for (const card of cards) {
      const home = this.shown?.places.get(card)?.spot;
      if (!home) return;
      const element = this.carried.get(card)?.element ?? this.elementOf(card);
      if (!this.carried.has(card)) for (const animation of element.getAnimations()) animation.finish();
      this.carried.set(card, { element, spot: { ...home, x: home.x + offset.x, y: home.y + offset.y } });
      element.style.translate = `${offset.x}px ${offset.y}px`;
    }
  }

  /** Call after every render. */
  follow({ snapshot, hand }: Scene, layout: Layout): void {
    const before = this.shown;
    const dropped = hand.drag ? undefined : this.drop();
    if (before?.layout === layout && !dropped) return;
    const places = placesOf(snapshot, layout);
    this.shown = { snapshot, layout, places };
    for (const animation of this.celebration.splice(0)) animation.cancel();
    if (isReduced()) return;

    const isResize =
      before && (before.layout.width !== layout.width || before.layout.height !== layout.height);
    const isNewGame = before ? before.snapshot.gameKey !== snapshot.gameKey : snapshot.moves === 0;
    let landed = 0;
    if (isNewGame) this.deal(places, layout);
    else if (before && !isResize) landed = this.travel(before, dropped);
    if (snapshot.board.won && snapshot.showsWin) this.celebrate(landed, !before || isResize === true);
  }

  private drop(): ReadonlyMap<Card, Carried> | undefined {
    const { carried } = this;
    if (carried.size === 0) return undefined;
    for (const { element } of carried.values()) element.style.translate = '';
    this.carried = new Map();
    return carried;
  }

  private deal(places: Map<Card, Place>, layout: Layout): void {
    const pack = { x: layout.width / 2, y: layout.height + layout.card.height, angle: 0 };
    for (const [card, { pile, depth, spot }] of places) {
      if (isFan(pile))
        fly(this.elementOf(card), pack, spot, FANS.indexOf(pile) * 14 + Math.min(depth, 8) * 28, depth);
    }
  }

  /** Returns when the last card leaves. */
  private travel(before: NonNullable<Motion['shown']>, dropped?: ReadonlyMap<Card, Carried>): number {
    const { snapshot, layout, places } = this.shown!;
    const moved = snapshot.revision === before.snapshot.revision ? [] : snapshot.moved;
    const turns = before.snapshot.board.rotations - snapshot.board.rotations;
    const stagger = Math.min(STAGGER_MS, LONGEST_STAGGER_MS / moved.length);
    for (const [card, to] of places) {
      const from = before.places.get(card)!;
      const delay = Math.max(0, moved.indexOf(card)) * stagger;
      const inHand = dropped?.get(card);
      if (inHand) fly(this.elementOf(card), inHand.spot, to.spot, delay, DROPPED_DEPTH + from.depth);
      else if (from.pile !== to.pile) {
        fly(this.elementOf(card), from.spot, to.spot, delay, from.depth);
      } else if (Math.abs(turns) === 1 && Math.sign(to.depth - from.depth) === turns) {
        turnOver(
          this.elementOf(card),
          from.spot,
          to.spot,
          layout.card.height,
          turns > 0,
          PILES.indexOf(to.pile) * 10,
        );
      } else if (from.spot.x !== to.spot.x || from.spot.y !== to.spot.y)
        shift(this.elementOf(card), from.spot, to.spot, turns !== 0);
    }
    return moved.length * stagger;
  }

  private celebrate(delay: number, atOnce: boolean): void {
    const { snapshot, layout, places } = this.shown!;
    const cards = FOUNDATIONS.flatMap((pile) => snapshot.board.piles[pile].cards.slice(0, -1));
    const flights = cards.map((card): [Element, Spot] => [this.elementOf(card), places.get(card)!.spot]);
    this.celebration = celebrate(flights, layout, delay + 250);
    if (atOnce) for (const animation of this.celebration) animation.finish();
  }

  private elementOf(card: Card): HTMLElement {
    return this.board().querySelector(`[data-id="${card}"]`)!;
  }
}
