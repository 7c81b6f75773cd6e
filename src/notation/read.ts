import { dealPosition, parseDealNumber } from '../engine/deal';
import { newGame, type Game } from '../engine/game';
import { MAX_ROTATIONS, STANDARD_ROTATIONS, keyOf } from '../engine/position';
import { replay } from '../engine/rules';
import { textOf } from './decode';
import { valueOf, type Entry } from './labels';
import { hasLayout, readLayout } from './layout';
import { readMoves, type WrittenMove } from './moves';
import { Unreadable, refuse, type Problem } from './problem';
import { sheetOf, type Sheet } from './sheet';

export { MAX_BYTES, MAX_MOVES, type Problem } from './problem';

export type Reading =
  { readonly ok: true; readonly game: Game } | { readonly ok: false; readonly problem: Problem };

/** For a caller that knows a file's size, and refuses it unread. */
export const TOO_LARGE: Problem = { reason: 'tooLarge' };

const readDeal = ({ line, text }: Entry): number =>
  parseDealNumber(valueOf(text)) ?? refuse({ reason: 'badDeal', line, text });

function readRotations({ line, text }: Entry): number {
  const value = valueOf(text);
  const isValid = /^\d+$/.test(value) && Number(value) <= MAX_ROTATIONS;
  return isValid ? Number(value) : refuse({ reason: 'badRotations', line, text });
}

function readStart({ entries }: Sheet): Game {
  const [dealEntry, rotationsEntry] = [entries.get('deal'), entries.get('rotations')];
  const deal = dealEntry && readDeal(dealEntry);
  const rotations = rotationsEntry ? readRotations(rotationsEntry) : STANDARD_ROTATIONS;
  const dealt = deal === undefined ? undefined : newGame(dealPosition(deal, rotations), deal);
  if (!hasLayout(entries)) return dealt ?? refuse({ reason: 'noGame' });
  const start = readLayout(entries, rotations);
  if (dealt && keyOf(dealt.start) === keyOf(start)) return dealt;
  // Only a deal implies three rotations: any other layout may have used some.
  return rotationsEntry ? newGame(start) : refuse({ reason: 'missingLine', label: 'rotations' });
}

function played(game: Game, written: readonly WrittenMove[]): Game {
  const moves = written.map(({ move }) => move);
  const { position, refused } = replay(game.start, moves);
  if (refused) {
    const { index, refusal } = refused;
    refuse({ reason: 'illegalMove', ...written[index]!, number: index + 1, refusal });
  }
  return {
    ...game,
    steps: moves.map((move) => [move]),
    cursor: moves.length,
    position,
    moveCount: moves.length,
  };
}

/** Reads a game file, or says what is wrong with it. Each move is one step, and all are played. */
export function parseGame(input: string | Uint8Array): Reading {
  try {
    const sheet = sheetOf(textOf(input));
    return { ok: true, game: played(readStart(sheet), readMoves(sheet.moves)) };
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, problem: error.problem };
    throw error;
  }
}
