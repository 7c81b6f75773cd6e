import { gameIdOf } from '../store/record';
import { isDaily, type DealResult } from './outcome';

export interface Present {
  /** The game in progress. */
  readonly currentId?: string;
  /** The player's date, as YYYYMMDD. */
  readonly today?: number;
}

/** A turn in which a deal was played, and which ended with the deal won or left. */
interface Sitting {
  readonly deal: DealResult;
  readonly turn: number;
  readonly isWin: boolean;
}

/** Leaving counts only against a deal that is proved winnable, and not against a daily one on its own day. */
function sittingsOf(deal: DealResult, { today }: Present): Sitting[] {
  const { game, games } = deal;
  const isSpared =
    game.rating.verdict !== 'winnable' || (isDaily(deal) && game.deal === (game.win?.day ?? today));
  const turns = isSpared ? [] : games.flatMap(({ turn, turns = [turn] }) => turns);
  const left = turns.filter((turn) => turn < (game.win?.turn ?? Infinity));
  return [
    ...left.map((turn) => ({ deal, turn, isWin: false })),
    ...(game.win ? [{ deal, turn: game.win.turn, isWin: true }] : []),
  ];
}

/** Unaided wins in a row. A deal that is left for another ends the run at that point, even if it is won later. */
export function streaksOf(
  deals: readonly DealResult[],
  present: Present,
): { streak: number; longestStreak: number } {
  const sittings = deals.flatMap((deal) => sittingsOf(deal, present)).sort((a, b) => a.turn - b.turn);
  const currentId = gameIdOf(present.currentId ?? '');
  let [streak, longestStreak] = [0, 0];
  for (const [index, { deal, isWin }] of sittings.entries()) {
    const next = sittings[index + 1];
    const goesOn = next ? next.deal === deal : deal.games.some(({ id }) => id === currentId);
    if (!isWin && !goesOn) streak = 0;
    if (isWin && deal.outcome === 'won') longestStreak = Math.max(longestStreak, ++streak);
  }
  return { streak, longestStreak };
}
