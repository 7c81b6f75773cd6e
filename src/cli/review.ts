import { seek, type Game } from '../engine/game';
import { examineGame } from '../play/analysis/findings';
import { describeCause } from '../text/causes';
import { withLocalSolver } from './local-solver';

/** In single moves played. What is not known is null. */
export interface ReviewLine {
  readonly winnableUntil: number | null;
  readonly lostFrom: number | null;
  readonly cause: string | null;
}

export async function reviewOf(played: Game): Promise<ReviewLine> {
  const { winnableUntil, lostFrom, cause } = await withLocalSolver((analyst, signal) =>
    examineGame({ played }, analyst, signal),
  );
  const movesAt = (cursor: number): number | null =>
    cursor >= 0 && cursor <= played.cursor ? seek(played, cursor).moveCount : null;
  return {
    winnableUntil: movesAt(winnableUntil),
    lostFrom: movesAt(lostFrom),
    cause: cause ? describeCause(cause, 'en') : null,
  };
}
