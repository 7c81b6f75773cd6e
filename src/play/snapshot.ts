import { rotationsUsed, type Game } from '../engine/game';
import type { DealView, Snapshot } from '../protocol/snapshot';
import { resultOf, shownRating } from '../statistics/outcome';
import type { PlayRecord } from '../store/record';
import { watchingPrompt } from './analysis/autoplay';
import { boardOf } from './board';
import { idleCommands } from './idle-commands';
import { modeOf } from './modes';
import { chainOffer } from './moves';
import type { Shown, State } from './state';
import { todayIn } from './today';
import { shownOf } from './transitions';

function badgeOf({ id, origin, rating }: PlayRecord, game: Game, { unwon }: State): DealView['badge'] {
  if (origin === 'random') return 'random';
  const verdict =
    rating.verdict === 'winnable' ? rating.verdict : unwon?.id === id ? unwon.verdict : undefined;
  return verdict === 'lost' || game.cursor === 0 ? verdict : undefined;
}

function dealView({ record, game }: Shown, state: State): DealView | undefined {
  if (!record.origin) return undefined;
  const { session, results } = state;
  const { win, isPractice } = resultOf(record, results);
  return {
    number: record.game.deal,
    origin: record.origin,
    rating: shownRating(record),
    badge: badgeOf(record, game, state),
    win,
    isPractice,
    elapsedMs: (win ?? record).elapsedMs,
    clockRunning: session?.clockRunning ?? false,
  };
}

/** Only for a state that has a play. */
export function snapshotOf(state: State): Snapshot {
  const [mode, shown] = [modeOf(state), shownOf(state)!];
  const { highlight, watching, moved, notice } = state.aboutPosition;
  const { game, record } = shown;
  const { language, coach, showClock, fourColourDeck, oneClickPlay, location, whenWorkEnds } = state.settings;
  const { canUndo, canRedo, moves, ...view } = mode.view(shown, state);
  const tellsLoss = [view.prompt?.message.tone, notice?.tone].includes('loss');
  return {
    highlight,
    ...view,
    ...(watching && { prompt: watchingPrompt(watching, language), escape: { name: 'stopWatching' } }),
    revision: state.revision,
    gameKey: record.id,
    moved: moved ?? [],
    board: boardOf(game.position),
    chain: mode.actions.chain && !watching ? chainOffer(game) : undefined,
    moves: moves ?? game.moveCount,
    rotationsUsed: rotationsUsed(game),
    idle: idleCommands(state, { canUndo, canRedo, prompt: view.prompt }),
    quietNotes: coach && mode.showsNotes ? state.quietNotes : undefined,
    deal: dealView(shown, state),
    // A goal is marked like the cause of a loss, and would be taken for one.
    goal: tellsLoss ? undefined : state.goal,
    notice,
    searching: state.search?.what,
    options: { language, coach, showClock, fourColourDeck, oneClickPlay, location },
    today: todayIn(state),
    work: whenWorkEnds === 'nothing' ? undefined : state.work,
  };
}
