import { advance } from '../../src/engine/game.ts';
import { TODAY, ending } from './records.mjs';

/** A puzzle as it is opened, two moves from a win. */
export const puzzle = (id, details) => ({
  attempt: { id, puzzle: 7, at: 1000, day: TODAY, helped: false, slips: 0, ...details },
  game: ending().game,
  isOpen: true,
});

export const amended = (record, details) => ({ ...record, attempt: { ...record.attempt, ...details } });

export const played = (record, ...moves) => ({
  ...record,
  game: advance(
    record.game,
    moves.map((move) => [move]),
  ),
});

export const solved = (record, solvedOn = TODAY) => amended(played(record, '1-UC', '1-UC'), { solvedOn });

export const mistake = (id, day = TODAY) => ({ id, start: ending().game.start, day });
