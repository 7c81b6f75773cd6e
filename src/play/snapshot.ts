import { checksOf } from '../coach/checks';
import { SUITS } from '../engine/cards';
import { finishOf } from '../engine/finish';
import { canRedo, canUndo, rotationsUsed, type Game } from '../engine/game';
import { runLength, runsAlong } from '../engine/gestures';
import { isFoundation, mapPiles, type Pile } from '../engine/piles';
import { isWon, neededBy, type Position } from '../engine/position';
import { refusalToLift } from '../engine/rules';
import { meetingPoint, routesOf } from '../engine/slide';
import type { BoardView, DealView, PileView, Snapshot } from '../protocol/snapshot';
import { resultOf, shownRating } from '../statistics/outcome';
import type { GameRecord } from '../store/record';
import { chainOffer } from './moves';
import { watchingPrompt } from './analysis/autoplay';
import type { State } from './state';

const pileView = (position: Position, pile: Pile): PileView => ({
  cards: position.piles[pile],
  liftable: !isWon(position) && !refusalToLift(position, pile),
  run: runLength(position, pile),
  targets: routesOf(position, pile).map((route) => ({
    to: route.to,
    afterSlide: route.step.length > 1,
    takes: runsAlong(position, pile, route).length,
  })),
  needs: isFoundation(pile) ? neededBy(position, pile) : undefined,
});

const boards = new WeakMap<Position, BoardView>();

/** All that the page needs to know about a position, so that it holds no rules. Worked out once for each. */
export function boardOf(position: Position): BoardView {
  const board = boards.get(position) ?? {
    piles: mapPiles((pile) => pileView(position, pile)),
    meetings: Object.fromEntries(SUITS.map((suit) => [suit, meetingPoint(position, suit)])),
    rotations: position.rotations,
    won: isWon(position),
    canFinish: finishOf(position) !== undefined,
    checks: checksOf(position),
  };
  boards.set(position, board);
  return board;
}

function badgeOf({ id, origin, rating }: GameRecord, game: Game, { unwon }: State): DealView['badge'] {
  if (origin === 'random') return 'random';
  const verdict =
    rating.verdict === 'winnable' ? rating.verdict : unwon?.id === id ? unwon.verdict : undefined;
  return verdict === 'lost' || game.cursor === 0 ? verdict : undefined;
}

function dealView(record: GameRecord, game: Game, state: State): DealView {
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

/** Only for a state that has a game. */
export function snapshotOf(state: State): Snapshot {
  const { mode, here } = state;
  const { key, game, record } = mode.shown(state)!;
  const { language, coach, showClock, fourColourDeck, oneClickPlay } = state.settings;
  const view = mode.view(state);
  return {
    highlight: here.highlight,
    ...view,
    ...(here.watching && {
      prompt: watchingPrompt(here.watching, language),
      escape: { name: 'stopWatching' },
    }),
    revision: state.revision,
    gameKey: key,
    moved: here.moved ?? [],
    board: boardOf(game.position),
    chain: mode.refusesMoves || here.watching ? undefined : chainOffer(game),
    moves: game.moveCount,
    rotationsUsed: rotationsUsed(game),
    canUndo: view.canUndo || canUndo(game),
    canRedo: view.canRedo || canRedo(game),
    canHint: mode.markHelped !== undefined && !isWon(game.position),
    deal: record && dealView(record, game, state),
    goal: state.goal,
    notice: here.notice,
    searching: state.search?.what,
    options: { language, coach, showClock, fourColourDeck, oneClickPlay },
  };
}
