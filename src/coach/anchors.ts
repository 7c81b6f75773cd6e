import { ACE, KING, SUITS, rankOf, suitOf, type Card, type Suit } from '../engine/cards';
import { FANS, type Fan } from '../engine/piles';
import { topOf, type Position } from '../engine/position';

// A suit's last card home is an anchor: an ace or a king with none of its suit beneath it. No move makes one.

export interface FanCard {
  readonly fan: Fan;
  readonly card: Card;
}

/** For each fan that holds the suit, its lowest card of that suit. */
const lowestOf = (position: Position, suit: Suit): FanCard[] =>
  FANS.flatMap((fan) => {
    const card = position.piles[fan].find((each) => suitOf(each) === suit);
    return card === undefined ? [] : [{ fan, card }];
  });

const isEnd = ({ card }: FanCard): boolean => rankOf(card) === ACE || rankOf(card) === KING;

/** The unfinished suits that have no anchor, once no rotation can bring one. Any such suit loses the game. */
export const suitsAdrift = (position: Position): Suit[] =>
  SUITS.filter((suit) => {
    const lowest = lowestOf(position, suit);
    return position.rotations === 0 && lowest.length > 0 && !lowest.some(isEnd);
  });

/** Top cards that are their suit's only anchor, with more of the suit still to play and no rotation left. */
export const lastAnchors = (position: Position): FanCard[] =>
  SUITS.flatMap((suit) => {
    const lowest = lowestOf(position, suit);
    const anchors = lowest.filter(isEnd);
    const isLast = position.rotations === 0 && anchors.length === 1 && lowest.length > 1;
    return isLast ? anchors.filter(({ fan, card }) => topOf(position, fan) === card) : [];
  });
