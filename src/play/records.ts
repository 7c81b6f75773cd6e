import { isDay } from '../engine/days';
import { finishOf } from '../engine/finish';
import { advance, newGame, rotationsUsed, seek, type Game } from '../engine/game';
import { STANDARD_ROTATIONS, cardsHome, isWon, type Position } from '../engine/position';
import type { Rating } from '../engine/verdict';
import { newRecordId, type Origin, type PlayRecord } from '../store/record';
import { boardOf } from './board';

export const freshPlay = (kind: string, game: Game, facts: Partial<PlayRecord> = {}): PlayRecord => ({
  id: newRecordId(),
  kind,
  game,
  rating: { verdict: 'unknown' },
  startedAt: Date.now(),
  elapsedMs: 0,
  helped: false,
  played: false,
  ...facts,
});

export const isDailyDeal = (deal: number, rotations: number): boolean =>
  isDay(deal) && rotations === STANDARD_ROTATIONS;

/** A numbered deal with no moves is the player's own, and is a daily one by its content, however it came. */
function originOf({ deal, start, steps }: Game, source: Origin): Origin {
  if (deal === undefined || steps.length > 0) return source;
  if (isDailyDeal(deal, start.rotations)) return 'daily';
  return source === 'imported' || source === 'daily' ? 'numbered' : source;
}

export function freshGame(game: Game, source: Origin, rating: Rating = { verdict: 'unknown' }): PlayRecord {
  const origin = originOf(game, source);
  return freshPlay('game', game, {
    origin,
    rating,
    ...(origin === 'imported' && { data: { given: game.steps.length } }),
  });
}

/** How many of a game's first steps may be someone else's. Format 2 did not keep this for an imported game. */
export const givenSteps = ({ origin, data }: PlayRecord): number =>
  origin === 'imported' ? ((data?.given as number | undefined) ?? Infinity) : 0;

/** A game or a second try at one, and not a puzzle or a lesson. */
export const isGame = ({ origin }: PlayRecord): boolean => origin !== undefined;

/** A try at saving a rotation is allowed fewer than were dealt. This is its start with them all. */
export const startAsDealt = ({ game: { start }, data }: PlayRecord): Position => ({
  ...start,
  rotations: (data?.dealtRotations as number | undefined) ?? start.rotations,
});

export function gameAsDealt(record: PlayRecord): Game {
  const [{ game }, start] = [record, startAsDealt(record)];
  if (start.rotations === game.start.rotations) return game;
  return seek(advance(newGame(start, game.deal), game.steps), game.cursor);
}

/** The same start as another game, with nothing played. */
export const replayOf = (record: PlayRecord): PlayRecord =>
  freshGame(newGame(startAsDealt(record), record.game.deal), record.origin!, record.rating);

export const isUnfinished = ({ played, win, game }: PlayRecord): boolean =>
  played && !win && !isWon(game.position);

/**
 * The record after a move, an undo or a redo. Of the last two, only one that wins is a move of `today`.
 * A game that the player has moved in is won once only Finish remains. A puzzle's mode says when that is.
 */
export function withGame({ mostHome = 0, ...record }: PlayRecord, game: Game, today: number): PlayRecord {
  const hasMoved = game.steps !== record.game.steps;
  const played = record.played || hasMoved;
  const { won, canFinish } = boardOf(game.position);
  const wins = played && !record.win && isGame(record) && (won || canFinish);
  const most = Math.max(mostHome, cardsHome(record.game.position));
  const changed = {
    ...record,
    game,
    played,
    ...((hasMoved || wins) && { movedOn: today }),
    ...(most > cardsHome(game.position) && { mostHome: most }),
  };
  return wins ? withWin(changed, today) : changed;
}

/** The record, won as it stands. */
export function withWin(record: PlayRecord, today: number): PlayRecord {
  const { elapsedMs, helped, game } = record;
  const moves = game.moveCount + (finishOf(game.position)?.length ?? 0);
  return { ...record, win: { elapsedMs, moves, rotations: rotationsUsed(game), helped, day: today } };
}
