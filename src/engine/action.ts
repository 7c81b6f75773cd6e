import { suitOf, type Card, type Rank, type Suit } from './cards';
import { ROTATE, endsOf, type Step } from './moves';
import { isFan, isFoundation, upOf, type Pile } from './piles';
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
    };

export function actionOf(position: Position, step: Step): Action {
  const last = step.at(-1)!;
  if (last === ROTATE) return { kind: 'rotate' };
  const lead = step.slice(0, -1);
  if (!lead.every(isTransfer)) return { kind: 'finish', cards: step.length };
  const before = playAll(position, lead);
  const { from, to } = endsOf(last);
  const card = topOf(before, from)!;
  if (lead.length > 0 && isFoundation(from)) {
    const suit = suitOf(card);
    return { kind: 'slide', suit, point: topRankOf(play(before, last), upOf(suit)) };
  }
  const onto = isFan(to) ? topOf(before, to) : undefined;
  return { kind: 'move', card, from, to, onto, afterSlide: lead.length > 0 };
}

/** The cards that a step carries, in the order in which they move. */
export function cardsMovedBy(position: Position, step: Step): Card[] {
  return step.flatMap((move) => {
    const moved = move === ROTATE ? [] : [topOf(position, endsOf(move).from)!];
    position = play(position, move);
    return moved;
  });
}
