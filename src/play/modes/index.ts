import { START_PUZZLE } from '../puzzles/opening';
import type { Actions } from '../state';
import { START_LESSON } from './lesson';
import { START_REVIEW } from './review';

/** The actions that start each mode. A new mode needs a line here, and nothing else outside its own files. */
export const MODE_ACTIONS: Actions = { ...START_LESSON, ...START_REVIEW, ...START_PUZZLE };
