import type { Mode, State } from '../state';
import { gameMode } from './game';
import { lessonMode } from './lesson';
import { puzzleMode } from './puzzle';
import { retryMode } from './retry';
import { reviewMode } from './review';
import { streakMode } from './streak';

/** The mode for each kind of play. */
const MODES: Readonly<Record<string, Mode>> = {
  game: gameMode,
  retry: retryMode,
  puzzle: puzzleMode,
  lesson: lessonMode,
  streak: streakMode,
};

export const modeOf = ({ review, session }: State): Mode =>
  review ? reviewMode : (MODES[session?.record.kind ?? 'game'] ?? gameMode);
