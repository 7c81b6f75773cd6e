import type { Mode, Presence, Settings, State } from './state';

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
  unproved: [],
  results: [],
});

/** Drops all that was said and sought about the position before. */
export function withNewRevision(state: State): State {
  const shown = state.mode.shown(state);
  return {
    ...state,
    revision: state.revision + 1,
    recent: shown ? [...state.recent, shown.game.position].slice(-REVISIONS_KEPT) : [],
    here: {},
    search: state.search?.outlastsMoves ? state.search : undefined,
  };
}

/** Whatever changes the game on show, be it a move or another window, starts a revision. */
export function withChange(before: State, change: Partial<State>): State {
  const after = { ...before, ...change };
  return after.mode.shown(after)?.game === before.mode.shown(before)?.game ? after : withNewRevision(after);
}
