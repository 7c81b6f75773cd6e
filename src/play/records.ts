import { newGame, type Game } from '../engine/game';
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
