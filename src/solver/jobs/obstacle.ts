import { ACE, KING, SUITS, rankOf, suitOf, type Card, type Suit } from '../../engine/cards';
import { FANS, downOf, upOf } from '../../engine/piles';
import { positionOf, topRankOf, type Position, type Setup } from '../../engine/position';
import type { Obstacle } from '../../engine/verdict';
import { deadlockedSuits, suitWithoutAnchor } from '../board/anchors';
import { Board } from '../board/board';
import { REFUSED, afterPlay } from '../board/packed';
import { exploring, type Reach } from '../prover/reach';
import { Meter, type Search } from '../search';
import { SuitSearch } from '../suit/suit-search';

const fansOf = (position: Position, suit: Suit): Card[][] =>
  FANS.map((fan) => position.piles[fan].filter((card) => suitOf(card) === suit));

/** The other suits all home. With no rotation left, every move of this suit is still legal there. */
function aloneWith(position: Position, suit: Suit): Position {
  const tops = (own: number, finished: number): Setup['up'] => ({
    C: finished,
    D: finished,
    H: finished,
    S: finished,
    [suit]: own,
  });
  return positionOf({
    fans: fansOf(position, suit),
    up: tops(topRankOf(position, upOf(suit)), KING),
    down: tops(topRankOf(position, downOf(suit)), ACE),
    rotations: 0,
  });
}

/** A card that never comes to the top: where there is one, the card that the foundations end up waiting for. */
function trappedIn(position: Position, suit: Suit, { lowest, bestHomes }: Reach): Obstacle | undefined {
  const trapped = fansOf(position, suit).flatMap((cards, index) => {
    const fixed = cards.slice(0, lowest[index]);
    const under = fixed.pop()!;
    return fixed.map((card) => ({ kind: 'trapped', suit, fan: FANS[index]!, card, under }) as const);
  });
  const home = bestHomes[SUITS.indexOf(suit)]!;
  return trapped.find(({ card }) => afterPlay(home, rankOf(card)) !== REFUSED) ?? trapped.at(-1);
}

/** Looks for a cause of loss that a person can see. Finding none proves nothing. */
export function* findingObstacle(position: Position): Search<Obstacle | undefined> {
  const board = new Board(position);
  const adrift = suitWithoutAnchor(board);
  if (adrift) return { kind: 'noAnchor', suit: adrift };
  const waiting = deadlockedSuits(board);
  if (waiting) return { kind: 'deadlock', suits: SUITS.filter((_, index) => waiting & (1 << index)) };
  const meter = new Meter();
  const suitSearch = new SuitSearch();
  for (const [index, suit] of SUITS.entries()) {
    if (!(yield* meter.run(suitSearch.provingLost(board, index)))) continue;
    const reach =
      position.rotations === 0 ? yield* meter.run(exploring(aloneWith(position, suit))) : undefined;
    return (reach && trappedIn(position, suit, reach)) ?? { kind: 'blocked', suit };
  }
  return undefined;
}
