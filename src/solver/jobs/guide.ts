import { ROTATE, countRotations, type Move } from '../../engine/moves';
import { cardsHome, keyOf, type Position } from '../../engine/position';
import { playAll } from '../../engine/rules';
import { playsBuried } from '../../engine/slide';
import { ROTATION, type Path } from '../board/packed';
import { shorten } from '../board/shorten';
import { toMoves } from '../board/to-moves';
import { Meter, WORK_PER_MS, type Search } from '../search';
import { solving, widening } from '../solve';

// The line that hints follow. Like a careful player, it makes the open plays before it rotates.

export interface Guide {
  readonly line: readonly Move[];
  /** The keys of positions that a buried play would have led to, and that are proved lost. */
  readonly lost: readonly string[];
}

const TIDY_WORK = 150 * WORK_PER_MS;
const PAR_WORK = 100 * WORK_PER_MS;
const PLAY_WORK = 40 * WORK_PER_MS;
/** No search starts after this much. */
const MAX_WORK = 600 * WORK_PER_MS;
/** How many moves longer a line may be for each rotation that it saves. */
const MOVES_FOR_ROTATION = 10;

/** Shortens each stretch by itself, so that every rotation finds the table as the beam left it. */
function movesOf(position: Position, path: Path): Move[] {
  const end = path.indexOf(ROTATION);
  if (end < 0) return toMoves(position, shorten(position, path));
  const moves: Move[] = [...movesOf(position, path.slice(0, end)), ROTATE];
  return [...moves, ...movesOf(playAll(position, moves), path.slice(end + 1))];
}

function* tidyLine(position: Position, meter: Meter, maxWork: number): Search<Move[] | undefined> {
  const path = yield* meter.run(widening(position, 0, true), maxWork);
  return typeof path === 'object' ? movesOf(position, path) : undefined;
}

function* withFewerRotations(position: Position, line: Move[], meter: Meter): Search<Move[]> {
  const rotations = countRotations(line) - 1;
  const other = rotations < 0 ? undefined : yield* tidyLine({ ...position, rotations }, meter, PAR_WORK);
  const isAsEasy = other && other.length <= line.length + MOVES_FOR_ROTATION;
  return isAsEasy ? yield* withFewerRotations(position, other, meter) : line;
}

const untilRotation = (line: readonly Move[]): readonly Move[] => line.slice(0, line.indexOf(ROTATE));

/** Brings open plays in front of the line's first rotation, one by one, while a win follows that buries fewer. */
function* withPlaysFirst(start: Position, line: readonly Move[], meter: Meter): Search<Guide> {
  const lead = untilRotation(line);
  const position = playAll(start, lead);
  const lost: string[] = [];
  for (const { step } of playsBuried(position)) {
    if (meter.work > MAX_WORK) break;
    const after = playAll(position, step);
    const answer = yield* meter.run(solving(after, PLAY_WORK));
    if (answer?.verdict === 'lost') lost.push(keyOf(after));
    if (answer?.verdict !== 'winnable') continue;
    const other = [...lead, ...step, ...answer.line];
    if (!other.includes(ROTATE)) return { line: other, lost: [] };
    // A line that takes the card back again has gained nothing.
    if (cardsHome(playAll(start, untilRotation(other))) > cardsHome(position))
      return yield* withPlaysFirst(start, other, meter);
  }
  return { line, lost };
}

/** A win that buries no play if one is found soon, and otherwise the `known` win, mended as far as it can be. */
export function* guiding(position: Position, known: readonly Move[], meter = new Meter()): Search<Guide> {
  if (!known.includes(ROTATE) || meter.work > MAX_WORK) return { line: known, lost: [] };
  const tidy = yield* tidyLine(position, meter, TIDY_WORK);
  if (tidy) return { line: yield* withFewerRotations(position, tidy, meter), lost: [] };
  const first = yield* withPlaysFirst(position, known, meter);
  if (!first.line.includes(ROTATE)) return first;
  const lead = first.line.slice(0, first.line.indexOf(ROTATE) + 1);
  const rest = yield* guiding(playAll(position, lead), first.line.slice(lead.length), meter);
  return { line: [...lead, ...rest.line], lost: [...first.lost, ...rest.lost] };
}
