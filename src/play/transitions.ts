import { areTwins, type Card } from '../engine/cards';
import type { Game } from '../engine/game';
import { FANS } from '../engine/piles';
import type { Presence, Settings, Shown, State } from './state';

/** Enough for any action that is still on its way. */
const REVISIONS_KEPT = 8;

export const ABSENT: Presence = { open: false, visible: false, focused: false };

export const initialState = (settings: Settings): State => ({
  settings,
  presence: ABSENT,
  revision: 0,
  recent: [],
  aboutPosition: {},
  noticeCount: 0,
  lastUndoAt: -Infinity,
  offersLessons: false,
  quietNotes: [],
  clock: { aheadMs: 0 },
  results: [],
});

/** Nothing while there is no play yet. */
export function shownOf({ review, session }: State): Shown | undefined {
  if (review) return { record: review.opened.record, game: review.game };
  return session && { record: session.record, game: session.record.game };
}

const copiesInFans = ({ position }: Game, card: Card): number =>
  FANS.flatMap((fan) => position.piles[fan]).filter((each) => areTwins(each, card)).length;

/** A goal outlasts the player's moves, until the card or its twin goes home. */
function goalAfter({ goal }: State, before?: Shown, after?: Shown): Card | undefined {
  if (goal === undefined || !before || before.record.id !== after?.record.id) return undefined;
  const isForward = after.game.cursor > before.game.cursor;
  return isForward && copiesInFans(after.game, goal) >= copiesInFans(before.game, goal) ? goal : undefined;
}

/** Drops all that was said and sought about the position before. */
export function withNewRevision(state: State): State {
  const shown = shownOf(state);
  return {
    ...state,
    revision: state.revision + 1,
    recent: shown ? [...state.recent, shown.game.position].slice(-REVISIONS_KEPT) : [],
    aboutPosition: {},
    goal: undefined,
    search: state.search?.outlastsMoves ? state.search : undefined,
  };
}

/** Whatever changes the game on show, be it a move or another window, starts a revision. */
export function withChange(before: State, change: Partial<State>): State {
  let after = { ...before, ...change };
  // A notice is kept as words, so it goes with its language.
  if (after.settings.language !== before.settings.language)
    after = {
      ...after,
      aboutPosition: { ...after.aboutPosition, notice: undefined, highlight: undefined, hint: undefined },
    };
  if (after.review?.played !== before.review?.played) after = { ...after, search: undefined };
  const [was, is] = [shownOf(before), shownOf(after)];
  return was?.game === is?.game ? after : { ...withNewRevision(after), goal: goalAfter(before, was, is) };
}
