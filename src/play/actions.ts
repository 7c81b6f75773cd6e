import * as v from 'valibot';
import { isDealNumber } from '../engine/deal';
import { MAX_ROTATIONS } from '../engine/position';
import { DIFFICULTIES } from '../engine/verdict';
import { GESTURES } from '../protocol/actions';
import { canIWin, rewind } from './analysis/answers';
import { changeSpeed, pauseOrResume, stepForward, stopWatching, watchSolution } from './analysis/autoplay';
import { hint, nudge } from './analysis/hints';
import {
  backToGame,
  dailyDeal,
  dealNumbered,
  newDeal,
  openDaily,
  previousGame,
  putOnTable,
  withSavedGame,
} from './dealing';
import { redo, restart, undo } from './history';
import { MODE_ACTIONS } from './modes';
import { finish, moveCard, playChain, playHome, rotate, slide } from './moves';
import { replayOf } from './records';
import { action, positional, type Actions } from './state';

const deal = v.custom<number>(isDealNumber);
const rotations = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_ROTATIONS));

/** Gestures, buttons and game commands, by name. The host adds those that need the editor. */
export const ACTIONS: Actions = {
  move: action({
    argument: GESTURES.move,
    run: (context, { from, to, count }) => moveCard(context, from, to, count),
    // The engine shares untouched piles between positions, and no others.
    stillHolds: (seen, now, { from, to }) => [from, to].every((pile) => seen.piles[pile] === now.piles[pile]),
  }),
  home: action({
    argument: GESTURES.home,
    run: (context, { from }) => playHome(context, from),
    stillHolds: () => false,
  }),
  chain: action({
    argument: GESTURES.chain,
    run: (context, { from, to }) => playChain(context, from, to),
    stillHolds: () => false,
  }),
  slide: action({
    argument: GESTURES.slide,
    run: (context, { suit, point }) => slide(context, suit, point),
    stillHolds: () => false,
  }),
  rotate: positional(rotate),
  finish: positional(finish),
  undo: positional(undo),
  redo: positional(redo),
  restart: { run: restart },

  open: { run: () => {} },
  backToGame: { run: backToGame, deals: true },
  previousGame: { run: previousGame },
  newDeal: {
    run: (context, argument) =>
      newDeal(
        context,
        DIFFICULTIES.find((level) => level === argument),
      ),
    deals: true,
  },
  openDeal: action({
    argument: v.object({ deal, rotations }),
    run: (context, link) => dealNumbered(context, link.deal, 'numbered', link.rotations),
    deals: true,
  }),
  dailyDeal: { run: dailyDeal, deals: true, needsDate: true },
  openDaily: action({ argument: deal, run: openDaily, deals: true }),
  resume: withSavedGame(putOnTable),
  replay: withSavedGame((context, { record }) => putOnTable(context, { record: replayOf(record) })),

  hint: positional(hint),
  nudge: { run: nudge },
  canIWin: { run: canIWin },
  rewind: { run: rewind },
  cancelSearch: { run: (context) => context.update({ search: undefined }) },
  watchSolution: { run: watchSolution },
  pauseOrResume: { run: pauseOrResume },
  stepForward: { run: stepForward },
  changeSpeed: { run: changeSpeed },
  stopWatching: { run: stopWatching },

  ...MODE_ACTIONS,
};
