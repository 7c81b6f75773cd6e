import {
  backToGame,
  dailyDeal,
  newDeal,
  openDaily,
  openDeal,
  previousGame,
  putOnTable,
  withSavedGame,
} from './dealing';
import { openLesson } from './modes/lesson';
import { startReview } from './modes/review';
import { openStreak } from './modes/streak';
import { openDailyPuzzle, openNamed, openNextPuzzle, openPuzzle } from './puzzles/opening';
import { replayOf } from './records';
import type { Actions } from './state';

/** The actions that work in every mode. The host adds those that need the editor. */
export const ACTIONS: Actions = {
  open: { run: () => {} },
  cancelSearch: { run: (context) => context.cancelSearch() },
  backToGame: { run: backToGame, bringsPlay: true },
  previousGame: { run: previousGame },
  newDeal: { run: newDeal, bringsPlay: true, needsResults: true },
  openDeal: { run: (context, { deal, rotations }) => openDeal(context, deal, rotations), bringsPlay: true },
  dailyDeal: { run: dailyDeal, bringsPlay: true, needsDate: true },
  openDaily: { run: openDaily, bringsPlay: true },
  resume: withSavedGame(putOnTable),
  replay: withSavedGame((context, { record }) => putOnTable(context, { record: replayOf(record) })),
  reviewSaved: withSavedGame(startReview),
  lesson: { run: openLesson, bringsPlay: true },
  puzzle: { run: openPuzzle, bringsPlay: true, needsDate: true },
  nextPuzzle: { run: openNextPuzzle, bringsPlay: true, needsDate: true },
  replayPuzzle: {
    run: (context, number) => openNamed(context, number, { afresh: true }),
    bringsPlay: true,
    needsDate: true,
  },
  streak: { run: openStreak, bringsPlay: true, needsDate: true },
  dailyPuzzle: { run: openDailyPuzzle, bringsPlay: true, needsDate: true },
};
