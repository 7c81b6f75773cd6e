import { rotationsUsed } from '../engine/game';
import { STANDARD_ROTATIONS, cardsHome } from '../engine/position';
import type { GameResult } from '../statistics/outcome';
import type { PlayRecord } from '../store/record';
import { formatClock } from './clock';
import { sharingWords, type Language } from './language';

export { sharingWords };

/**
 * "🌙 Crescent daily 2026-03-14: won in 4:07 · 142 moves · 2 rotations (par 1)". It gives no move away.
 * The record's rating must be the one that the player may see.
 */
export function resultLine(
  { game, origin, rating, helped }: PlayRecord,
  { win, isPractice }: GameResult,
  language: Language,
): string {
  const words = sharingWords[language];
  const date = String(game.deal).replace(/(\d\d)(\d\d)$/, '-$1-$2');
  const name =
    game.deal === undefined ? 'Crescent' : origin === 'daily' ? words.daily(date) : words.deal(game.deal);
  const facts = [
    win ? words.wonIn(formatClock(win.elapsedMs)) : words.home(cardsHome(game.position)),
    words.moves(win?.moves ?? game.moveCount),
    words.rotations(win?.rotations ?? rotationsUsed(game)) +
      (rating.par === undefined ? '' : ` (${words.par(rating.par)})`),
    ...((win?.helped ?? helped) ? [words.helped] : []),
    ...(isPractice ? [words.practice] : []),
  ];
  // So that the line, pasted back, is the same game.
  const { rotations } = game.start;
  const allowed = rotations === STANDARD_ROTATIONS ? '' : ` (${words.allowed(rotations)})`;
  return `🌙 ${name}${allowed}: ${facts.join(' · ')}`;
}
