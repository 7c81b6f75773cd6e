import type { Move } from '../../engine/moves';
import { cardsHome, cardsLeft, isWon, type Position } from '../../engine/position';
import { play } from '../../engine/rules';
import { shorten } from '../board/shorten';
import { toMoves } from '../board/to-moves';
import { Meter, type Search } from '../search';
import { reaching } from '../solve';

/** `possible` carries a line that ends with more cards home. `none` is proved by a complete search. */
export type Progress =
  | { readonly progress: 'possible'; readonly line: readonly Move[] }
  | { readonly progress: 'none' | 'unknown' };

/** Replays the line through the engine, and ends it as soon as it has gained a card. */
function untilGain(start: Position, line: readonly Move[]): Move[] {
  let position = start;
  for (const [index, move] of line.entries()) {
    position = play(position, move);
    if (cardsHome(position) > cardsHome(start)) return line.slice(0, index + 1);
  }
  throw new Error('The solver found a line that gains nothing.');
}

/** Can any reachable position have more cards home? Its line spends as few rotations as it can. */
export function* advancing(position: Position, maxWork: number): Search<Progress> {
  if (isWon(position)) return { progress: 'none' };
  const goal = cardsLeft(position) - 1;
  const meter = new Meter();
  for (let rotations = 0; ; rotations++) {
    const isLast = rotations === position.rotations;
    const budget = (maxWork - meter.work) / (isLast ? 1 : 2);
    const outcome = (yield* meter.run(reaching({ ...position, rotations }, goal), budget)) ?? 'unknown';
    if (typeof outcome !== 'string') {
      return {
        progress: 'possible',
        line: untilGain(position, toMoves(position, shorten(position, outcome))),
      };
    }
    if (isLast) return { progress: outcome === 'impossible' ? 'none' : 'unknown' };
  }
}
