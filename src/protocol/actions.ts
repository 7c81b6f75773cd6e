import * as v from 'valibot';
import { ACE, KING, SUITS } from '../engine/cards';
import { isDealNumber } from '../engine/deal';
import { FOUNDATIONS, PILES } from '../engine/piles';
import { MAX_ROTATIONS } from '../engine/position';
import { DIFFICULTIES } from '../engine/verdict';
import { LESSONS } from '../lessons/lessons';
import type { Command } from './commands';
import { LOCATIONS } from './menus';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const pile = v.picklist(PILES);
const deal = v.custom<number>(isDealNumber);

/** The editor passes a command whatever a menu or a key binding holds, so what does not fit counts as nothing. */
const oneOf = <const T extends string>(values: readonly T[]): v.GenericSchema<unknown, T | undefined> =>
  v.fallback(v.optional(v.picklist(values)), undefined);
const none = oneOf([]);
/** The action goes on under a held key or a run of clicks. */
const repeatable = oneOf(['repeat']);
/** The action reads it, and tells the player what is wrong with it. */
const input = v.unknown();

/** Every action, with its argument. One whose argument does not fit is dropped. */
export const ARGUMENTS = {
  /** Moves up to `count` cards of the run, or else the top card. */
  move: v.object({ from: pile, to: pile, count: v.optional(v.pipe(count, v.minValue(1))) }),
  /** From a fan, plays its top card and the chain after it. From a foundation, plays all that it can take. */
  chain: v.object({ from: pile, to: v.optional(v.picklist(FOUNDATIONS)) }),
  home: v.object({ from: pile, count: v.optional(v.pipe(count, v.minValue(1))) }),
  slide: v.object({ suit: v.picklist(SUITS), point: v.pipe(count, v.minValue(ACE), v.maxValue(KING - 1)) }),
  rotate: none,
  finish: none,
  playMove: none,
  /** Plays the legal move with this index, if the table is still at this revision. */
  playListed: v.object({ index: count, revision: count }),
  undo: repeatable,
  redo: repeatable,
  restart: none,

  open: none,
  /** A `click` on the status bar has already taken the keyboard from the table. */
  toggle: oneOf(['click']),
  moveTable: v.picklist(LOCATIONS),
  showOutput: none,
  newDeal: oneOf(DIFFICULTIES),
  chooseGame: none,
  chooseDifficulty: none,
  playDeal: input,
  openText: input,
  openDeal: v.object({ deal, rotations: v.pipe(count, v.maxValue(MAX_ROTATIONS)) }),
  dailyDeal: none,
  openDaily: deal,
  previousGame: none,
  backToGame: none,
  resume: v.string(),
  replay: v.string(),

  hint: none,
  nudge: none,
  canIWin: none,
  rewind: none,
  cancelSearch: none,
  watchSolution: none,
  pauseOrResume: none,
  stepForward: repeatable,
  changeSpeed: repeatable,
  stopWatching: none,

  /** With `asHelp`, the player has been told that it counts as help. */
  review: oneOf(['asHelp']),
  reviewSaved: v.string(),
  seek: v.object({ cursor: count }),
  playFromHere: none,
  tryAgain: none,
  backToReview: none,
  puzzle: input,
  dailyPuzzle: input,
  choosePuzzle: none,
  nextPuzzle: none,
  replayPuzzle: count,
  showAnswer: none,
  dismissMistake: none,
  streak: none,
  lesson: oneOf(LESSONS),
  nextLesson: none,
  declineLessons: none,

  share: none,
  copyGame: none,
  copyLink: none,
  copyResult: none,
  exportGame: input,
  importClipboard: none,
  importText: v.string(),
  importFile: input,
  openFile: input,
  backUp: input,
  restore: input,
  toggleCoach: none,
  toggleClock: none,
  previewRotation: none,
  showKeys: none,
  statistics: none,
  resetStatistics: none,
  howToPlay: none,
  openSettings: none,
} satisfies Record<Command, unknown> & Record<string, v.GenericSchema>;

export type ActionName = keyof typeof ARGUMENTS;
export type ArgumentOf<Name extends ActionName> = v.InferOutput<(typeof ARGUMENTS)[Name]>;

export type Action = {
  [Name in ActionName]: undefined extends ArgumentOf<Name>
    ? { readonly name: Name; readonly argument?: ArgumentOf<Name> }
    : { readonly name: Name; readonly argument: ArgumentOf<Name> };
}[ActionName];

/** An action from a page or a command, whose argument has not been checked yet. */
export interface Request {
  readonly name: ActionName;
  readonly argument?: unknown;
}

/** What a held key or a further click does. Most actions act only once. */
export const repeatOf = (name: ActionName): Request | undefined =>
  ARGUMENTS[name] === repeatable ? { name, argument: 'repeat' } : undefined;

/** A name that is no action's still gets an answer, since the page waits for one. */
const actionName = v.pipe(
  v.string(),
  v.transform((name) => (Object.hasOwn(ARGUMENTS, name) ? (name as ActionName) : 'open')),
);

/** A zone that this machine does not know throws here, and the host then keeps its own. */
function isKnownZone(timeZone: string): boolean {
  try {
    return new Date().toLocaleDateString('en', { timeZone }) !== '';
  } catch {
    return false;
  }
}

/** The time and the zone in the page, which alone is sure to run on the player's machine. */
export const clockReport = v.object({
  type: v.literal('clock'),
  now: v.pipe(count, v.maxValue(Date.UTC(9999, 0))),
  timeZone: v.fallback(v.optional(v.pipe(v.string(), v.check(isKnownZone))), undefined),
});
export type ClockReport = v.InferOutput<typeof clockReport>;

/** All that the table's page may send. `serial` counts its actions; `revision` is the position it showed. */
export const tableRequest = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  clockReport,
  v.object({ type: v.literal('focus'), focused: v.boolean() }),
  v.object({ type: v.literal('repeat'), serial: count, name: actionName }),
  v.object({ type: v.literal('key'), isRepeat: v.boolean() }),
  v.object({ type: v.literal('keyTurn'), serial: count, reachesGame: v.boolean() }),
  v.object({
    type: v.literal('action'),
    serial: count,
    revision: count,
    action: v.object({ name: actionName, argument: v.optional(v.unknown()) }),
  }),
]);
export type TableRequest = v.InferOutput<typeof tableRequest>;
