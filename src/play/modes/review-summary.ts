import { actionOf } from '../../engine/action';
import { seek, type Game } from '../../engine/game';
import { isWon } from '../../engine/position';
import { describeCause } from '../../text/causes';
import type { Language } from '../../text/language';
import { describeAction } from '../../text/play';
import { reviewWords } from '../../text/review';
import type { Findings } from '../analysis/findings';

function whereLost(played: Game, { winnableUntil, lostFrom }: Findings, language: Language): string {
  const words = reviewWords[language];
  if (lostFrom === 0) return words.neverWinnable;
  const lostAt = seek(played, lostFrom).moveCount;
  if (winnableUntil < 0) return words.lostBy(lostAt);
  const { position, moveCount } = seek(played, winnableUntil);
  if (lostFrom > winnableUntil + 1) return words.lostBetween(moveCount + 1, lostAt);
  const made = actionOf(position, played.steps[winnableUntil]!);
  return words.slipped(lostAt, made.kind === 'rotate' ? words.rotation : describeAction(made, language));
}

/** What a finished review says. It never gives the better move away. */
export function summaryOf(played: Game, findings: Findings, language: Language): string {
  const words = reviewWords[language];
  const { winnableUntil, lostFrom, cause, saving } = findings;
  if (saving) return words.saving(saving.moveCount, saving.start.rotations);
  if (isWon(played.position)) return words.won(played.moveCount);
  if (lostFrom <= played.cursor)
    return `${whereLost(played, findings, language)} ${describeCause(cause, language)}`;
  if (winnableUntil === played.cursor) return words.stillWinnable;
  return winnableUntil < 0 ? words.nothingProved : words.unsure(seek(played, winnableUntil).moveCount);
}
