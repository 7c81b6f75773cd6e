import { SUITS, makeCard, type Card, type Suit } from '../engine/cards';
import { playedMoves, type Game } from '../engine/game';
import { FANS, downOf, upOf, type Foundation } from '../engine/piles';
import { topOf, type Position } from '../engine/position';

const cardLine = (label: string, cards: readonly Card[]): string =>
  [`${label}:`, ...cards.map(makeCard)].join(' ');

/** The 19 lines from `rotations:` to `16:`, with no line break after the last. */
export function makePosition(position: Position): string {
  const tops = (foundationOf: (suit: Suit) => Foundation): Card[] =>
    SUITS.map((suit) => topOf(position, foundationOf(suit))!);
  return [
    `rotations: ${position.rotations}`,
    cardLine('up', tops(upOf)),
    cardLine('down', tops(downOf)),
    ...FANS.map((fan) => cardLine(fan, position.piles[fan])),
  ].join('\n');
}

/** A whole file. Moves that were undone are left out. */
export function makeGame(game: Game): string {
  const deal = game.deal === undefined ? '' : `deal: ${game.deal}\n`;
  const moves = game.cursor === 0 ? '' : `moves: ${playedMoves(game).join(' ')}\n`;
  return `${deal}${makePosition(game.start)}\n${moves}`;
}
