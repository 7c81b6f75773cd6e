import { ACE, KING, SUITS, parseCard, rankOf, suitOf } from '../engine/cards';
import type { Card, Rank, Suit } from '../engine/cards';
import { FANS, type Fan } from '../engine/piles';
import { positionOf, type Position } from '../engine/position';

/** A position of few cards, in the notation. */
export interface Layout {
  /** Bottom to top. The foundations hold all the other cards. */
  readonly fans: Readonly<Partial<Record<Fan, string>>>;
  /** The top cards of the foundations that are not finished. */
  readonly up: string;
  readonly down: string;
  readonly rotations?: number;
}

const cardsIn = (text = ''): Card[] => text.match(/\S+/g)?.map((name) => parseCard(name)!) ?? [];

function topRanks(text: string, finished: Rank): Record<Suit, Rank> {
  const ranks = Object.fromEntries(SUITS.map((suit) => [suit, finished])) as Record<Suit, Rank>;
  for (const card of cardsIn(text)) ranks[suitOf(card)] = rankOf(card);
  return ranks;
}

export const positionFrom = ({ fans, up, down, rotations = 0 }: Layout): Position =>
  positionOf({
    fans: FANS.map((fan) => cardsIn(fans[fan])),
    up: topRanks(up, KING),
    down: topRanks(down, ACE),
    rotations,
  });
