import type { Position } from '../engine/position';
import { wins } from '../engine/rules';
import type { Answer } from '../engine/verdict';
import { suitAdrift } from './anchors';
import { Board } from './board';
import { reaching } from './reach';
import { Meter, type Search } from './search';
import { shorten } from './shorten';
import { spell } from './spell';

/** Can the position be won? The same `maxWork` always gives the same answer. */
export function* solving(position: Position, maxWork: number): Search<Answer> {
  const adrift = suitAdrift(new Board(position));
  if (adrift) return { verdict: 'lost', adrift };
  const outcome = (yield* new Meter().run(reaching(position, 0), maxWork)) ?? 'unknown';
  if (outcome === 'unknown') return { verdict: 'unknown' };
  if (outcome === 'impossible') return { verdict: 'lost' };
  const line = spell(position, shorten(position, outcome));
  if (!wins(position, line)) throw new Error('The solver found a line that does not win.');
  return { verdict: 'winnable', line };
}
