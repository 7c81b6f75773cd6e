import { areNeighbours, areTwins, type Card } from '../engine/cards';
import { ROTATE, endsOf, type Move, type Step } from '../engine/moves';
import { isFan, type Fan, type Pile } from '../engine/piles';
import { topOf, type Position } from '../engine/position';
import { play, playAll } from '../engine/rules';

/** The first thing that a known win does which a step has made impossible. The step moved `card` from `fan`. */
export type Conflict = { readonly card: Card; readonly fan: Fan } & (
  | /** The win puts `other` on the card, from a fan or back from a foundation. */
    { readonly kind: 'place' | 'takeBack'; readonly other: Card }
    /** The win puts `other`, the card's twin, where the card went. */
  | { readonly kind: 'twin'; readonly other: Card }
  /** The win moves `other` or builds on it, and the card has covered it. */
  | { readonly kind: 'covered'; readonly other: Card }
  /** The win rotates with the card still in its fan. */
  | { readonly kind: 'rotation' }
);

interface Played {
  readonly card: Card;
  readonly from: Pile;
  readonly to: Pile;
  /** The card that it lands on. */
  readonly onto: Card;
  readonly isReversible: boolean;
}

function* replay(position: Position, line: readonly Move[]): Generator<Played | typeof ROTATE> {
  for (const move of line) {
    if (move === ROTATE) yield move;
    else {
      const { from, to } = endsOf(move);
      const [card, under] = [topOf(position, from)!, position.piles[from].at(-2)];
      const isReversible = !isFan(from) || (under !== undefined && areNeighbours(card, under));
      yield { card, from, to, onto: topOf(position, to)!, isReversible };
    }
    position = play(position, move);
  }
}

/**
 * A step can only lose by a move that cannot be put back, and only if every win needs one of these things before
 * it moves that card itself. Otherwise the win could be played after the step as well.
 */
export function conflictOf(before: Position, step: Step, win: readonly Move[]): Conflict | undefined {
  const made = [...replay(before, step)].filter((move) => move !== ROTATE);
  const after = playAll(before, step);
  const coveredIn = (pile: Pile): Card =>
    after.piles[pile].filter((card) => made.every((own) => own.card !== card)).at(-1)!;
  let early = made.filter(({ isReversible }) => !isReversible);
  for (const move of replay(before, win)) {
    if (move !== ROTATE) early = early.filter(({ card }) => card !== move.card);
    for (const { card, from, to, onto } of early) {
      const moved = { card, fan: from as Fan };
      if (move === ROTATE) return { ...moved, kind: 'rotation' };
      if (made.some((own) => own.card === move.card && own.onto === move.onto)) break;
      const other = move.card;
      if (move.onto === card) return { ...moved, kind: isFan(move.from) ? 'place' : 'takeBack', other };
      if (move.onto === onto && areTwins(other, card)) return { ...moved, kind: 'twin', other };
      if ([other, move.onto].includes(coveredIn(to)))
        return { ...moved, kind: 'covered', other: coveredIn(to) };
    }
  }
  return undefined;
}
