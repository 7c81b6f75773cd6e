import { parseMove, type Move } from '../engine/moves';
import { inLetters } from './cards';
import { wordsOf, type Line } from './lines';
import { MAX_MOVES, refuse } from './problem';

export interface WrittenMove {
  readonly move: Move;
  readonly line: number;
}

const ARROW = / ?(?:--?>?|[>→]) ?/g;
const MOVE_NUMBER = /^\d+[.)]$/;
const FINAL_PUNCTUATION = /(?<!\.)[.!?]$/;
const ATTEMPT = /^(?:(?:\d\d?|[UD].)-.{0,3}|.{0,2}-(?:\d\d?|[UD].)|[UD][CDHS]|\d\d?[UD].|R+\d?)[.!?]?$/;
const LEADING_ZERO = /\b0(?=\d)/g;

/** The words of a list of moves, each move in one piece, and without the `1.` of a numbered list. */
export const moveWords = (text: string): string[] =>
  wordsOf(text.replace(ARROW, '-')).filter(
    (word, i, { length }) => !MOVE_NUMBER.test(word) || i === length - 1,
  );

export const moveOf = (word: string): Move | undefined =>
  parseMove(word) ?? parseMove(inLetters(word).replace(FINAL_PUNCTUATION, '').replace(LEADING_ZERO, ''));

/** A move or an attempt at one: `3-UX`, `UC`, `3UC`, `RR`. "Us" and "uh" are words. */
export const resemblesMove = (word: string): boolean =>
  ATTEMPT.test(inLetters(word)) && !/^[Uu][sh]\W?$/.test(word);

function refuseWord(text: string, line: number): never {
  const isItalian = /^(?:[UD][QFP]-\w+|\w+-[UD][QFP])$/i.test(text);
  refuse({ reason: isItalian ? 'italianSuit' : 'notAMove', line, text });
}

export function readMoves(lines: readonly Line[]): WrittenMove[] {
  const moves: WrittenMove[] = [];
  let carried = '';
  for (const [index, { line, text }] of lines.entries()) {
    const words = moveWords(carried + text);
    // Mail and chat programs wrap a line after a dash, in the middle of a move.
    const wraps = index < lines.length - 1 && /^\w\w?-$/.test(words.at(-1) ?? '');
    carried = wraps ? words.pop()! : '';
    for (const word of words) {
      const move = moveOf(word) ?? refuseWord(word, line);
      if (moves.length === MAX_MOVES) refuse({ reason: 'tooManyMoves', line });
      moves.push({ move, line });
    }
  }
  return moves;
}
