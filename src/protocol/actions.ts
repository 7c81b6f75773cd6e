import * as v from 'valibot';
import { ACE, KING, SUITS } from '../engine/cards';
import { FOUNDATIONS, PILES } from '../engine/piles';
import type { Command } from './commands';

/** Something to do, by its name in the table of actions. That entry checks the argument. */
export interface Action {
  readonly name: string;
  readonly argument?: unknown;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const pile = v.picklist(PILES);

/** The argument of each action that the page makes from a gesture. */
export const GESTURES = {
  /** `count` cards of the run, or else the top card. */
  move: v.object({ from: pile, to: pile, count: v.optional(v.pipe(count, v.minValue(1))) }),
  /** From a fan, its top card and the chain after it. From a foundation, all that it can take. */
  chain: v.object({ from: pile, to: v.optional(v.picklist(FOUNDATIONS)) }),
  home: v.object({ from: pile }),
  slide: v.object({ suit: v.picklist(SUITS), point: v.pipe(count, v.minValue(ACE), v.maxValue(KING - 1)) }),
  seek: v.object({ cursor: count }),
};
type Gestures = typeof GESTURES;

/** What the page can ask for by itself. Any other action comes to it on a button. */
export type PageAction =
  | { [Name in keyof Gestures]: { name: Name; argument: v.InferOutput<Gestures[Name]> } }[keyof Gestures]
  | { name: Command | 'cancelSearch' };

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
  v.object({ type: v.literal('repeat'), serial: count, name: v.string() }),
  v.object({ type: v.literal('key'), isRepeat: v.boolean() }),
  v.object({ type: v.literal('keyTurn'), serial: count, reachesGame: v.boolean() }),
  v.object({
    type: v.literal('action'),
    serial: count,
    revision: count,
    action: v.object({ name: v.string(), argument: v.optional(v.unknown()) }),
  }),
]);
export type TableRequest = v.InferOutput<typeof tableRequest>;
