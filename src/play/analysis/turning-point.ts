import { seek, type Game } from '../../engine/game';
import { FULL_SEARCH_MS, type ProofCache } from './proof-cache';

/** Budgets for each position tried: enough for most wins, and for most losses well after the losing move. */
const QUICK_MS = 40;
const SLOW_MS = 300;

/** Cursors: all up to the first are proved winnable, all from the second lost; between them, unknown. */
export interface TurningPoint {
  readonly winnableUntil: number;
  readonly lostFrom: number;
}

/** The middle of the stretch before the unknown cursors or, failing that, of the stretch after them. */
function nextToTry(
  { winnableUntil, lostFrom }: TurningPoint,
  unknown: readonly number[],
): number | undefined {
  const open = unknown.filter((cursor) => cursor > winnableUntil && cursor < lostFrom);
  const firstOpen = Math.min(lostFrom, ...open);
  if (firstOpen - winnableUntil > 1) return (winnableUntil + firstOpen) >> 1;
  const lastOpen = Math.max(winnableUntil, ...open);
  return lostFrom - lastOpen > 1 ? (lastOpen + lostFrom) >> 1 : undefined;
}

/**
 * Bisects the played part of a game. The moves between two positions carry a proof with them: what leads to
 * a winnable position is winnable, and what follows a lost one is lost.
 */
export async function findTurningPoint(
  game: Game,
  proofs: ProofCache,
  signal: AbortSignal,
  onProgress: (soFar: TurningPoint) => void = () => {},
): Promise<TurningPoint> {
  const point = { winnableUntil: -1, lostFrom: game.cursor + 1 };

  /** Whether it settled the position. */
  const probe = async (cursor: number, ms: number): Promise<boolean> => {
    const { verdict } = await proofs.ask(seek(game, cursor).position, ms, signal);
    if (signal.aborted || verdict === 'unknown') return false;
    point[verdict === 'winnable' ? 'winnableUntil' : 'lostFrom'] = cursor;
    onProgress({ ...point });
    return true;
  };

  const bisect = async (ms: number): Promise<void> => {
    const unknown: number[] = [];
    const isEndOpen = point.lostFrom > game.cursor && point.winnableUntil < game.cursor;
    let cursor = isEndOpen ? game.cursor : nextToTry(point, unknown);
    for (; cursor !== undefined && !signal.aborted; cursor = nextToTry(point, unknown))
      if (!(await probe(cursor, ms))) unknown.push(cursor);
  };

  // Wins are found quickly, so the first position without one is most likely the loss. It gets the search that
  // Can I Still Win? would give it, so the two cannot disagree.
  for (const ms of [QUICK_MS, SLOW_MS]) {
    do await bisect(ms);
    while (
      point.lostFrom - point.winnableUntil > 1 &&
      (await probe(point.winnableUntil + 1, FULL_SEARCH_MS))
    );
  }
  return point;
}
