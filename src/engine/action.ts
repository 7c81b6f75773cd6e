import { suitOf, type Card, type Rank, type Suit } from './cards';
import { ROTATE, endsOf, type CardMove, type Step } from './moves';
import { isFan, upOf, type Pile } from './piles';
import { topOf, topRankOf, type Position } from './position';
import { play, playAll } from './rules';
import { isTransfer } from './slide';

/** A step as a player would tell it. */
export type Action =
  | { readonly kind: 'rotate' }
  | { readonly kind: 'slide'; readonly suit: Suit; readonly point: Rank }
  | { readonly kind: 'finish'; readonly cards: number }
  | {
      readonly kind: 'move';
      readonly card: Card;
      readonly from: Pile;
      readonly to: Pile;
      /** The card that it lands on, when that is on a fan. */
      readonly onto?: Card;
      readonly afterSlide: boolean;
      /** The cards that go to the same pile after it: a run if all come from its fan, or else a chain. */
      readonly followers: readonly Card[];
      readonly isChain: boolean;
    };

export function actionOf(position: Position, step: Step): Action {
  if (step.includes(ROTATE)) return { kind: 'rotate' };
  const slid = step.findIndex((move) => !isTransfer(move));
  if (slid < 0 && step.length > 1) {
    const suit = suitOf(cardsMovedBy(position, step)[0]!);
    return { kind: 'slide', suit, point: topRankOf(playAll(position, step), upOf(suit)) };
  }
  const before = playAll(position, step.slice(0, Math.max(0, slid)));
  const moves = step.slice(Math.max(0, slid)) as CardMove[];
  const { from, to } = endsOf(moves[0]!);
  if (moves.some((move) => endsOf(move).to !== to)) return { kind: 'finish', cards: step.length };
  const [card, ...followers] = cardsMovedBy(before, moves);
  const onto = isFan(to) ? topOf(before, to) : undefined;
  const isChain = moves.some((move) => move !== moves[0]);
  return { kind: 'move', card: card!, from, to, onto, afterSlide: slid > 0, followers, isChain };
}

/** The cards that a step carries, in the order in which they move. */
export function cardsMovedBy(position: Position, step: Step): Card[] {
  return step.flatMap((move) => {
    const moved = move === ROTATE ? [] : [topOf(position, endsOf(move).from)!];
    position = play(position, move);
    return moved;
  });
}
