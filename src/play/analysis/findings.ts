import { causeOf, type Cause } from '../../coach/cause';
import { conflictOf } from '../../coach/conflict';
import { advance, newGame, rotationsUsed, seek, type Game } from '../../engine/game';
import { ROTATE } from '../../engine/moves';
import { isWon } from '../../engine/position';
import type { ProofCache } from './proof-cache';
import type { SolverClient } from './solver-client';
import { findTurningPoint, type TurningPoint } from './turning-point';

/** All that a review has found out about a game. */
export interface Findings extends TurningPoint {
  /** Why the first position that is proved lost is lost. */
  readonly cause?: Cause;
  /** For a win above par: the same game with one rotation fewer, at the last point where that is proved to win. */
  readonly saving?: Game;
}

interface Analyst {
  readonly solver: SolverClient;
  readonly proofs: ProofCache;
}

/** The cause of a proved loss at the cursor. It blames the last step only if the win was proved before it. */
export async function findCause(
  game: Game,
  { solver, proofs }: Analyst,
  signal: AbortSignal,
): Promise<Cause | undefined> {
  const obstacle = await solver.run({ kind: 'obstacle', position: game.position }, signal, true);
  const before = seek(game, game.cursor - 1);
  const known = before === game ? undefined : proofs.known(before.position);
  if (known?.verdict !== 'winnable' || signal.aborted) return obstacle;
  const step = game.steps[before.cursor]!;
  return obstacle ? causeOf(before.position, step, obstacle) : conflictOf(before.position, step, known.line);
}

/** The game up to the rotation that it is to do without. */
function withRotationFewer(won: Game): Game {
  const last = won.steps.map((step) => step.includes(ROTATE)).lastIndexOf(true);
  return advance(newGame({ ...won.start, rotations: rotationsUsed(won) - 1 }), won.steps.slice(0, last));
}

async function findSaving(won: Game, { proofs }: Analyst, signal: AbortSignal): Promise<Game | undefined> {
  const shorter = withRotationFewer(won);
  const { winnableUntil } = await findTurningPoint(shorter, proofs, signal);
  return winnableUntil < 0 ? undefined : seek(shorter, winnableUntil);
}

/** `played` has no steps after its cursor. A cancelled search gives what it had proved. */
export async function examineGame(
  { played, par = Infinity }: { played: Game; par?: number },
  analyst: Analyst,
  signal: AbortSignal,
  onProgress?: (soFar: TurningPoint) => void,
): Promise<Findings> {
  const point = await findTurningPoint(played, analyst.proofs, signal, onProgress);
  if (point.lostFrom <= played.cursor)
    return { ...point, cause: await findCause(seek(played, point.lostFrom), analyst, signal) };
  const isAbovePar = isWon(played.position) && rotationsUsed(played) > par;
  return isAbovePar ? { ...point, saving: await findSaving(played, analyst, signal) } : point;
}
