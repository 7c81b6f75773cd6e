// The groups from which each mode makes its list of actions.
import { canIWin, rewind } from '../analysis/answers';
import { changeSpeed, pauseOrResume, stepForward, stopWatching, watchSolution } from '../analysis/autoplay';
import { hint, nudge } from '../analysis/hints';
import { redo, restart, undo } from '../history';
import { finish, moveCard, playChain, playHome, playListed, rotate, slide } from '../moves';
import { positional, type Actions } from '../state';

export const MOVES: Actions = {
  move: {
    run: (context, { from, to, count }) => moveCard(context, from, to, count),
    // The engine shares untouched piles between positions, and no others.
    stillHolds: (seen, now, { from, to }) => [from, to].every((pile) => seen.piles[pile] === now.piles[pile]),
  },
  home: positional((context, { from, count }) => playHome(context, from, count)),
  chain: positional((context, { from, to }) => playChain(context, from, to)),
  slide: positional((context, { suit, point }) => slide(context, suit, point)),
  rotate: positional(rotate),
  finish: positional(finish),
  playListed: { run: (context, { index, revision }) => playListed(context, index, revision) },
};

export const HISTORY: Actions = {
  undo: positional(undo),
  redo: positional(redo),
  restart: { run: restart },
};

export const HELP: Actions = {
  hint: positional(hint),
  nudge: { run: nudge },
  canIWin: { run: canIWin },
  rewind: { run: rewind },
  watchSolution: { run: watchSolution },
  pauseOrResume: { run: pauseOrResume },
  stepForward: { run: stepForward },
  changeSpeed: { run: changeSpeed },
  stopWatching: { run: stopWatching },
};
