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
function sittingsOf(deals: readonly DealResult[], { today }: Present): Sitting[] {
  const sittings: Sitting[] = [];
  for (const deal of deals) {
    const { win, rating } = deal.game;
    const isSpared =
      rating.verdict !== 'winnable' || (isDaily(deal) && deal.game.deal === (win?.day ?? today));
    for (const game of isSpared ? [] : deal.games) {
      for (const turn of game.turns ?? [game.turn])
        if (turn < (win?.turn ?? Infinity)) sittings.push({ deal, turn, isWin: false });
    }
    if (win) sittings.push({ deal, turn: win.turn, isWin: true });
  }
  return sittings.sort((a, b) => a.turn - b.turn);
}

/** Unaided wins in a row. A deal that is left for another ends the run at that point, even if it is won later. */
export function streaksOf(
  deals: readonly DealResult[],
  present: Present,
): { streak: number; longestStreak: number } {
  const sittings = sittingsOf(deals, present);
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
