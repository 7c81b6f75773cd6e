import { suitsOfBits } from '../../engine/anchors';
import { SUITS, rankOf, suitOf, type Suit } from '../../engine/cards';
import { FANS } from '../../engine/piles';
import type { Position } from '../../engine/position';
import type { Obstacle } from '../../engine/verdict';
import { deadlockedSuits, suitsWithoutAnchor } from '../board/anchors';
import { Board } from '../board/board';
import { REFUSED, afterPlay } from '../board/packed';
import { Meter, WORK_PER_MS, type Search } from '../search';
import { SuitSearch, type Reach } from '../suit/suit-search';

/** With rotations left, a suit that is not soon shown lost seldom is. */
const MAX_SUIT_WORK = 60 * WORK_PER_MS;

/** A card that never comes to the top: where there is one, the card that the foundations end up waiting for. */
function trappedIn(position: Position, suit: Suit, { lowest, bestHome }: Reach): Obstacle | undefined {
  const trapped = FANS.map((fan) => ({
    fan,
    cards: position.piles[fan].filter((card) => suitOf(card) === suit),
  }))
    .filter(({ cards }) => cards.length > 0)
    .flatMap(({ fan, cards }, index) => {
      const fixed = cards.slice(0, lowest[index]);
      const under = fixed.pop()!;
      return fixed.map((card) => ({ kind: 'trapped', suit, fan, card, under }) as const);
    });
  return trapped.find(({ card }) => afterPlay(bestHome, rankOf(card)) !== REFUSED) ?? trapped.at(-1);
}

/** Looks for a cause of loss that a person can see. Finding none proves nothing. */
export function* findingObstacle(position: Position): Search<Obstacle | undefined> {
  const board = new Board(position);
  const adrift = suitsWithoutAnchor(board);
  if (adrift) return { kind: 'noAnchor', suits: suitsOfBits(adrift) };
  const waiting = deadlockedSuits(board);
  if (waiting) return { kind: 'deadlock', suits: suitsOfBits(waiting) };
  const meter = new Meter();
  for (const [index, suit] of SUITS.entries()) {
    // A search that was cut short cannot be used again.
    const suitSearch = new SuitSearch();
    if (position.rotations === 0) {
      const reach = yield* meter.run(suitSearch.findingReach(board, index));
      if (reach) return trappedIn(position, suit, reach) ?? { kind: 'blocked', suit };
    } else if (yield* meter.run(suitSearch.provingLost(board, index), MAX_SUIT_WORK))
      return { kind: 'blocked', suit };
  }
  return undefined;
}
