import { seek, type Game } from '../../engine/game';
import { FULL_SEARCH_MS, type ProofCache } from './proof-cache';

/** Budgets for each position tried: for a loss that shows in the layout, for most wins, and for most losses. */
const INSTANT_MS = 0;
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
  const isOpen = (): boolean => point.lostFrom - point.winnableUntil > 1 && !signal.aborted;

  const settle = (end: keyof TurningPoint, cursor: number): void => {
    point[end] = cursor;
    onProgress({ ...point });
  };

  /** Whether it settled the position. A win is carried forward for as long as it can be mended. */
  const probe = async (cursor: number, ms: number): Promise<boolean> => {
    const { verdict } = await proofs.ask(seek(game, cursor).position, ms, signal);
    if (signal.aborted || verdict === 'unknown') return false;
    settle(verdict === 'winnable' ? 'winnableUntil' : 'lostFrom', cursor);
    while (verdict === 'winnable' && isOpen() && (await proofs.mend(seek(game, cursor), signal)))
      settle('winnableUntil', ++cursor);
    return true;
  };

  const bisect = async (ms: number): Promise<void> => {
    const unknown: number[] = [];
    let cursor = isOpen() ? point.lostFrom - 1 : undefined;
    for (; cursor !== undefined && !signal.aborted; cursor = nextToTry(point, unknown))
      if (!(await probe(cursor, ms))) unknown.push(cursor);
  };

  await bisect(INSTANT_MS);
  await bisect(QUICK_MS);
  // The step that no win could be mended over has most likely lost. It gets the search that Can I Still Win?
  // would give it, so the two cannot disagree.
  while (isOpen() && (await probe(point.winnableUntil + 1, FULL_SEARCH_MS)));
  await bisect(SLOW_MS);
  return point;
}
