import { ACE, KING, SUITS, cardOf, type Card, type Rank, type Suit } from '../../engine/cards';
import { FANS } from '../../engine/piles';
import { positionOf, type Position } from '../../engine/position';
import { seededRandom, shuffled, type Random } from '../../engine/random';
import { Board } from '../board/board';
import { zobristLow } from '../board/zobrist';
import { FEATURE_COUNT, Features } from './features';

/** What one move costs. The weights are whole numbers, so this sets their precision. */
export const MOVE_COST = 8;

/** A table of weights for each number of rotations left, early and late in a game. The last serves for more. */
const STAGES = 4;
const PHASES = 2;
const LATE_CARDS = 36;

export const WEIGHT_COUNT = STAGES * PHASES * FEATURE_COUNT;

export const tableFor = ({ rotations, left }: Board): number =>
  (Math.min(rotations, STAGES - 1) * PHASES + (left > LATE_CARDS ? 0 : 1)) * FEATURE_COUNT;

/** Few, since every start of the solver reads them. */
const SAMPLES = 8;

/** Later samples have fewer cards in fewer fans. In each, one suit's foundations have met. */
function samplePosition(sample: number, random: Random): Position {
  const built = (): number => Math.min(sample + random(sample + 3), KING - 2);
  const [up, down] = [{}, {}] as [Record<Suit, Rank>, Record<Suit, Rank>];
  const cards: Card[] = [];
  SUITS.forEach((suit, index) => {
    up[suit] = ACE + built();
    down[suit] = index === sample % SUITS.length ? up[suit] + 1 : KING - built();
    for (let rank = up[suit] + 1; rank <= KING; rank++) cards.push(cardOf(rank, suit));
    for (let rank = down[suit] - 1; rank >= ACE; rank--) cards.push(cardOf(rank, suit));
  });
  const runs: Card[][] = [];
  while (cards.length > 0) runs.push(cards.splice(0, 1 + random(2)));
  const fans = FANS.map((): Card[] => []);
  for (const run of shuffled(runs, random)) fans[random(FANS.length - sample)]!.push(...run);
  return positionOf({ fans, up, down, rotations: sample % STAGES });
}

/**
 * A hash of what the weights mean: their unit, their tables, and which of them fixed sample boards select.
 * So it changes when features are reordered or redefined, even if their number stays the same.
 */
export function layoutHash(): number {
  const random = seededRandom(1);
  const features = new Features();
  let hash = 0;
  for (const size of [MOVE_COST, STAGES, LATE_CARDS, WEIGHT_COUNT])
    hash = zobristLow(size, 0) + ((hash * 31) | 0);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const board = new Board(samplePosition(sample, random));
    const table = tableFor(board);
    features.read(board);
    // A sum, as the cost is: the order in which a board's features are listed means nothing.
    for (let i = 0; i < features.count; i++) hash += zobristLow(table + features.list[i]!, sample);
  }
  return hash >>> 0;
}
