import * as v from 'valibot';
import { ACE, KING, SUITS } from '../engine/cards';
import { PILES } from '../engine/piles';
import { COMMANDS } from './commands';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const pile = v.picklist(PILES);

/** The buttons of the bar under the table. */
const CONTROLS = [
  'cancelSearch',
  'pauseOrResume',
  'stepForward',
  'changeSpeed',
  'stopWatching',
  'backToGame',
  'playFromHere',
  'nextLesson',
  'declineLessons',
] as const;
export type Control = (typeof CONTROLS)[number];

const intent = v.variant('kind', [
  v.object({ kind: v.literal('move'), from: pile, to: pile }),
  v.object({ kind: v.literal('home'), from: pile }),
  v.object({
    kind: v.literal('slide'),
    suit: v.picklist(SUITS),
    point: v.pipe(count, v.minValue(ACE), v.maxValue(KING - 1)),
  }),
  v.object({ kind: v.literal('seek'), cursor: count }),
  v.object({ kind: v.literal('command'), name: v.picklist(COMMANDS) }),
  v.object({ kind: v.literal('control'), name: v.picklist(CONTROLS) }),
]);
export type Intent = v.InferOutput<typeof intent>;

/** All that the table's page may send. `serial` counts its intents; `revision` is the position it showed. */
export const tableRequest = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('focus'), focused: v.boolean() }),
  v.object({ type: v.literal('keyGate'), open: v.boolean() }),
  v.object({ type: v.literal('intent'), serial: count, revision: count, intent }),
]);
export type TableRequest = v.InferOutput<typeof tableRequest>;
