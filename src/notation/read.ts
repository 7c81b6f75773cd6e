import { dealPosition, parseDealNumber } from '../engine/deal';
import { advance, newGame, type Game } from '../engine/game';
import { MAX_ROTATIONS, STANDARD_ROTATIONS, keyOf } from '../engine/position';
import { replay } from '../engine/rules';
import { decodeText } from './decode';
import { valueOf, type Entry } from './labels';
import { hasLayout, readLayout } from './layout';
import { agreed, type Mention } from './mentions';
import { readMoves, type WrittenMove } from './moves';
import { MAX_BYTES, Unreadable, refuse, type Problem } from './problem';
import { sheetOf, type Sheet } from './sheet';

export { MAX_BYTES, MAX_MOVES, type Problem } from './problem';

/** What gave the rotations: a link or a result line, the rest of the text, or nothing. */
type RotationsFrom = 'link' | 'text' | 'default';

interface Start {
  readonly game: Game;
  readonly rotationsFrom: RotationsFrom;
}

export type Reading = ({ readonly ok: true } & Start) | { readonly ok: false; readonly problem: Problem };

/** For a caller that knows a file's size, and refuses it unread. */
export const TOO_LARGE: Problem = { reason: 'tooLarge' };

// Node and web workers both have it, but the core sees the types of neither.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const isTooLarge = (input: string | Uint8Array): boolean =>
  input.length > MAX_BYTES || (typeof input === 'string' && isTooLarge(new TextEncoder().encode(input)));

function textOf(input: string | Uint8Array): string {
  if (isTooLarge(input)) refuse(TOO_LARGE);
  const text = typeof input === 'string' ? input : decodeText(input);
  // Images and archives have runs of zeros. The single ones of UTF-16 are ignored like any invisible character.
  return text.includes('\0\0\0') || text.startsWith('{\\rtf') ? refuse({ reason: 'notText' }) : text;
}

const readDeal = ({ line, text }: Entry): number =>
  parseDealNumber(valueOf(text)) ?? refuse({ reason: 'badDeal', line, text });

function readRotations({ line, text }: Entry): number {
  const value = valueOf(text);
  const isValid = /^\d+$/.test(value) && Number(value) <= MAX_ROTATIONS;
  return isValid ? Number(value) : refuse({ reason: 'badRotations', line, text });
}

/** A text seldom mentions more, and each one costs a shuffle. */
const MAX_TRIED = 20;

/** The deal that a layout is, among those that the text names. */
function dealOfLayout({ entries, mentions }: Sheet, named: number | undefined): number | undefined {
  const key = keyOf(readLayout(entries, STANDARD_ROTATIONS));
  const deals = named ? [named] : mentions.slice(0, MAX_TRIED).map(({ deal }) => deal);
  return deals.find((deal) => deal && keyOf(dealPosition(deal)) === key);
}

/** What the text mentions of `deal` or, with no deal and no layout, of any game. */
function mentionOf({ entries, mentions }: Sheet, deal: number | undefined): Mention | undefined {
  if (deal || hasLayout(entries))
    return entries.has('rotations')
      ? undefined
      : agreed(mentions.filter((each) => deal && each.deal === deal));
  const mention = agreed(mentions);
  if (mention?.puzzle !== undefined && entries.size === 0)
    refuse({ reason: 'puzzle', puzzle: mention.puzzle });
  return mention;
}

function readStart(sheet: Sheet): Start {
  const { entries, isFresh } = sheet;
  const [dealEntry, rotationsEntry] = [entries.get('deal'), entries.get('rotations')];
  const named = dealEntry && readDeal(dealEntry);
  const given = rotationsEntry && readRotations(rotationsEntry);
  const known = hasLayout(entries) ? dealOfLayout(sheet, named) : named;
  const mention = mentionOf(sheet, known);
  const deal = known ?? mention?.deal;
  const rotations = given ?? mention?.rotations ?? STANDARD_ROTATIONS;
  const rotationsFrom = rotationsEntry ? 'text' : mention?.rotations === undefined ? 'default' : 'link';
  if (deal) return { game: newGame(dealPosition(deal, rotations), deal), rotationsFrom };
  if (!hasLayout(entries)) refuse({ reason: 'noGame' });
  // Only a deal implies three rotations: any other layout may have used some.
  if (!rotationsEntry && !isFresh) refuse({ reason: 'missingLine', label: 'rotations' });
  return { game: newGame(readLayout(entries, rotations)), rotationsFrom };
}

function played(game: Game, written: readonly WrittenMove[]): Game {
  const moves = written.map(({ move }) => move);
  const { refused } = replay(game.start, moves);
  if (refused) {
    const { index, refusal } = refused;
    refuse({ reason: 'illegalMove', ...written[index]!, number: index + 1, refusal });
  }
  return advance(
    game,
    moves.map((move) => [move]),
  );
}

/** Reads a game file, or says what is wrong with it. Each move is one step, and all are played. */
export function parseGame(input: string | Uint8Array): Reading {
  let text = '';
  try {
    const sheet = sheetOf((text = textOf(input)));
    const { game, rotationsFrom } = readStart(sheet);
    return { ok: true, game: played(game, readMoves(sheet.moves)), rotationsFrom };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const { problem } = error;
    // UTF-16 with no byte order mark loses its symbols, and quoting what is left of one would not help.
    const isGarbled = 'text' in problem && text.includes('\0');
    return { ok: false, problem: isGarbled ? { reason: 'unmarkedUtf16', line: problem.line } : problem };
  }
}
