import { isWon } from '../../engine/position';
import type { Button } from '../../protocol/snapshot';
import type { PlayRecord } from '../../store/record';
import { barWords } from '../../text/bar';
import type { Language } from '../../text/language';
import { tableWords } from '../../text/table';
import { isGame } from '../records';

// The help that the bar offers where it is the next step.

export const helpButton = (
  name: 'hint' | 'nudge' | 'canIWin' | 'rewind' | 'watchSolution',
  language: Language,
): Button => ({ label: barWords[language].help[name], action: { name } });

/** An imported game is in no statistics, so help costs it nothing. */
export const reviewCountsAsHelp = ({ helped, win, game, origin }: PlayRecord): boolean =>
  !helped && !win && !isWon(game.position) && origin !== 'imported';

/** A win with as few rotations as the solver needs leaves nothing to look for. */
export const isWorthReviewing = ({ game, win, rating }: PlayRecord): boolean =>
  game.cursor > 0 && !(win && win.rotations <= (rating.par ?? -1));

/** A lost position offers its review, and one way back, which leads to a position that is proved winnable. */
export function afterLoss(record: PlayRecord, language: Language): Button[] {
  const label = reviewCountsAsHelp(record) ? barWords[language].reviewAsHelp : tableWords[language].review;
  const review: Button = { label, action: { name: 'review', argument: 'asHelp' }, primary: true };
  return [...(isGame(record) ? [review] : []), helpButton('rewind', language)];
}
