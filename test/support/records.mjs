import { dealPosition } from '../../src/engine/deal.ts';
import { advance, newGame, undo } from '../../src/engine/game.ts';
import { legalMoves } from '../../src/engine/rules.ts';
import { withGame } from '../../src/play/records.ts';
import { positionFrom } from './positions.mjs';

export const dealt = (id, details = {}, deal = 1) => ({
  id,
  kind: 'game',
  game: newGame(dealPosition(deal), deal),
  origin: 'numbered',
  rating: { verdict: 'unknown' },
  startedAt: 1_700_000_000_000,
  elapsedMs: 0,
  helped: false,
  played: false,
  ...details,
});

/** The player's date, where a test does not mind it. */
export const TODAY = 20260101;
export const today = () => TODAY;

export const after = (record, ...steps) => withGame(ticked(record, 1000), advance(record.game, steps), TODAY);

/** After one of the legal moves, or an undo if there is none. */
export function moved(record, choice = 0) {
  const legal = legalMoves(record.game.position);
  return legal.length === 0 ? undone(record) : after(record, [legal[choice % legal.length]]);
}

export const undone = (record) => withGame(record, undo(record.game), TODAY);

export const ticked = (record, ms = 500) => ({ ...record, elapsedMs: record.elapsedMs + ms });

/** Two moves from the end. After the first, only Finish remains, which is a win. */
export const ending = (id, details) =>
  dealt(id, { game: newGame(positionFrom('KC QC', { up: 'JC', down: 'AC', rotations: 3 })), ...details });

/** An `ending`, won. */
export const won = (record) => after(record, ['1-UC', '1-UC']);
