import { parseMove, type Move } from '../engine/moves';
import { inLetters } from './cards';
import { FAN, PILE, isComment, resembles, wordsOf, type Line } from './lines';
import { MAX_MOVES, refuse } from './problem';

export interface WrittenMove {
  readonly move: Move;
  readonly line: number;
}

const ARROW = / ?(?:--?>?|[>→]) ?/g;
const MOVE_NUMBER = /^\d+[.)]$/;
const FINAL_PUNCTUATION = /(?<!\.)[.!?]$/;
const FOUNDATION = '[UD][CDHS]';
const ATTEMPTS = [
  String.raw`(?:${FAN}|[UD].)-.{0,3}|.{0,3}-${PILE}|R+\d?`,
  String.raw`(?:${PILE}.?)?${FOUNDATION}|${FOUNDATION}.?${PILE}|\d\d?U.`,
  // Two moves have lost the space between them.
  `${PILE}-(?:${PILE}.?){2}-${PILE}(?<=[UD].*)`,
];
const ATTEMPT = new RegExp(`^(?:${ATTEMPTS.join('|')})[.!?]?$`);
const JOINING_WORD = /^(?:then|and|to|on|onto|poi|su|deal|rotate|ruota|undo|annulla)\W?$/i;
const SPELT_OUT = new RegExp(String.raw`^(?:rotate|ruota|undo|annulla|${FAN}(?:\D{1,6}${FAN})+)[.!]?$`, 'i');
const OPENS_WITH_WORD = /^\W*(?:R\.? ?\p{Lu}\p{Ll}|(?:[AI] )?(?![Mm]ov)\p{L}{3})/u;
const LEADING_ZERO = /\b0(?=\d)/g;

/** The words of a list of moves, each move in one piece, and without the `1.` of a numbered list. */
export const moveWords = (text: string): string[] =>
  wordsOf(text.replace(ARROW, '-')).filter(
    (word, i, { length }) => !MOVE_NUMBER.test(word) || i === length - 1,
  );

const moveOf = (word: string): Move | undefined =>
  parseMove(word) ?? parseMove(inLetters(word).replace(FINAL_PUNCTUATION, '').replace(LEADING_ZERO, ''));

/** A move or an attempt at one: `3-UX`, `UC`, `3UC`, `RR`. "Us" and "uh" are words. */
export const resemblesMove = (word: string): boolean =>
  word.length < 16 && ATTEMPT.test(inLetters(word)) && !/^[Uu][sh]\W?$/.test(word);

const isOrdinaryWord = (word: string): boolean =>
  /^\D*$/.test(word) &&
  /\p{L}{2}/u.test(word) &&
  !(resemblesMove(word) || JOINING_WORD.test(word) || resembles(word, 'moves'));

/**
 * Says whether the line has more moves, right or mistyped, than ordinary words outside brackets.
 * In a tie the first word decides: "8-1 oops" is moves, but "Try 8-1" and "R. Rossi" are not.
 */
export function isMadeOfMoves(text: string): boolean {
  if (!/[-\d>→RUD]/i.test(text)) return false;
  const words = moveWords(text.replace(/ \(.*/, ''));
  const moves = words.filter(resemblesMove).length;
  const ordinary = moves && words.filter(isOrdinaryWord).length;
  if (isComment(text)) return 2 * moves >= words.length;
  if (moves === 0 || (ordinary > 0 && text.endsWith('?'))) return false;
  return moves > ordinary || (moves === ordinary && !OPENS_WITH_WORD.test(text));
}

export const startsWithMoves = (text: string, count: number): boolean =>
  /^(?:\d|[UD].\W|R\b|-)/i.test(text) &&
  moveWords(text.slice(0, 40)).slice(0, count).filter(moveOf).length === count;

/** The line tries for a move in words, or with another sign for the dash: "rotate", "2 to 3", "2/3". */
export const spellsOutMove = (text: string): boolean =>
  SPELT_OUT.test(text) && !wordsOf(text).some(isOrdinaryWord);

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
