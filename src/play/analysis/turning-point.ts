import { seek, type Game } from '../../engine/game';
import type { Verdict } from '../../engine/verdict';
import type { ProofCache } from './proof-cache';

/** For each position tried. About fifteen are, in a long game. */
const PROBE_MS = 800;

/** Cursors: all up to the first are proved winnable, all from the second lost; between them, unknown. */
export interface TurningPoint {
  readonly winnableUntil: number;
  readonly lostFrom: number;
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
  let winnableUntil = -1;
  let lostFrom = game.cursor + 1;
  const unknown: number[] = [];

  const nextToTry = (): number | undefined => {
    const open = unknown.filter((cursor) => cursor > winnableUntil && cursor < lostFrom);
    const firstOpen = Math.min(lostFrom, ...open);
    if (firstOpen - winnableUntil > 1) return (winnableUntil + firstOpen) >> 1;
    const lastOpen = Math.max(winnableUntil, ...open);
    return lostFrom - lastOpen > 1 ? (lastOpen + lostFrom) >> 1 : undefined;
  };

  for (let cursor: number | undefined = game.cursor; cursor !== undefined; cursor = nextToTry()) {
    const verdict: Verdict = (await proofs.ask(seek(game, cursor).position, PROBE_MS, signal)).verdict;
    if (signal.aborted) break;
    if (verdict === 'winnable') winnableUntil = cursor;
    else if (verdict === 'lost') lostFrom = cursor;
    else unknown.push(cursor);
    onProgress({ winnableUntil, lostFrom });
  }
  return { winnableUntil, lostFrom };
}
