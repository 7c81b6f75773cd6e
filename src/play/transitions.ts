import { areTwins, type Card } from '../engine/cards';
import type { Game } from '../engine/game';
import { FANS } from '../engine/piles';
import { NO_HISTORY } from './puzzles/session';
import type { Mode, Presence, Settings, Shown, State } from './state';

/** Enough for any action that is still on its way. */
const REVISIONS_KEPT = 8;

export const ABSENT: Presence = { open: false, visible: false, focused: false };

export const initialState = (settings: Settings, mode: Mode): State => ({
  settings,
  presence: ABSENT,
  mode,
  revision: 0,
  recent: [],
  here: {},
  noticeCount: 0,
  lastUndoAt: -Infinity,
  offersLessons: false,
  clock: { aheadMs: 0 },
  results: [],
  puzzles: NO_HISTORY,
});

const copiesInFans = ({ position }: Game, card: Card): number =>
  FANS.flatMap((fan) => position.piles[fan]).filter((each) => areTwins(each, card)).length;

/** A goal outlasts the player's moves, until the card or its twin goes home. */
function goalAfter({ goal }: State, before?: Shown, after?: Shown): Card | undefined {
  if (goal === undefined || !before || before.key !== after?.key) return undefined;
  const isForward = after.game.cursor > before.game.cursor;
  return isForward && copiesInFans(after.game, goal) >= copiesInFans(before.game, goal) ? goal : undefined;
}

/** Drops all that was said and sought about the position before. */
export function withNewRevision(state: State): State {
  const shown = state.mode.shown(state);
  return {
    ...state,
    revision: state.revision + 1,
    recent: shown ? [...state.recent, shown.game.position].slice(-REVISIONS_KEPT) : [],
    here: {},
    goal: undefined,
    search: state.search?.outlastsMoves ? state.search : undefined,
  };
}

/** Whatever changes the game on show, be it a move or another window, starts a revision. */
export function withChange(before: State, change: Partial<State>): State {
  let after = { ...before, ...change };
  // A notice is kept as words, so it goes with its language.
  if (after.settings.language !== before.settings.language)
    after = { ...after, here: { ...after.here, notice: undefined, highlight: undefined, hint: undefined } };
  const [was, is] = [before.mode.shown(before), after.mode.shown(after)];
  return was?.game === is?.game ? after : { ...withNewRevision(after), goal: goalAfter(before, was, is) };
}
