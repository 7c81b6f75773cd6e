import { finishOf } from '../engine/finish';
import { newGame, rotationsUsed, type Game } from '../engine/game';
import { cardsHome, isWon } from '../engine/position';
import type { Rating } from '../engine/verdict';
import { newRecordId, type GameRecord, type Origin } from '../store/record';

export const freshRecord = (
  game: Game,
  origin: Origin,
  rating: Rating = { verdict: 'unknown' },
): GameRecord => ({
  id: newRecordId(),
  game,
  origin,
  rating,
  startedAt: Date.now(),
  elapsedMs: 0,
  helped: false,
  played: false,
});

/** The same start as another game, with nothing played. */
export const replayOf = ({ game, origin, rating }: GameRecord): GameRecord =>
  freshRecord(newGame(game.start, game.deal), origin, rating);

export const isUnfinished = ({ played, win, game }: GameRecord): boolean =>
  played && !win && !isWon(game.position);

/** The one place where a win is made. Only the first counts, and only in a game that the player has moved in. */
function withWin(record: GameRecord, movesLeft: number): GameRecord {
  const { game, elapsedMs, helped, played, movedOn, win } = record;
  if (win || !played) return record;
  return {
    ...record,
    win: {
      elapsedMs,
      moves: game.moveCount + movesLeft,
      rotations: rotationsUsed(game),
      helped,
      ...(movedOn && { day: movedOn }),
    },
  };
}

/** The record after a move, an undo or a redo. Of the last two, only a redo that wins is a move of `today`. */
export function withGame({ mostHome = 0, ...record }: GameRecord, game: Game, today: number): GameRecord {
  const hasMoved = game.steps !== record.game.steps;
  const played = record.played || hasMoved;
  const wins = played && !record.win && isWon(game.position);
  const most = Math.max(mostHome, cardsHome(record.game.position));
  const changed = {
    ...record,
    game,
    played,
    ...((hasMoved || wins) && { movedOn: today }),
    ...(most > cardsHome(game.position) && { mostHome: most }),
  };
  return wins ? withWin(changed, 0) : changed;
}

/** The record as it leaves the table. If only Finish remains it is won, though no card is moved for it. */
export function onLeaving(record: GameRecord): GameRecord {
  const finish = finishOf(record.game.position);
  return finish ? withWin(record, finish.length) : record;
}
