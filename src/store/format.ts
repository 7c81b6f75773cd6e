import * as v from 'valibot';
import { ACE, KING, SUITS, makeCard, parseCard, type Rank, type Suit } from '../engine/cards';
import { advance, newGame, rotationsUsed, seek, type Game } from '../engine/game';
import { ROTATE, parseMove } from '../engine/moves';
import { FANS, downOf, upOf, type Foundation } from '../engine/piles';
import { cardsHome, positionOf, topRankOf, type Position } from '../engine/position';
import { DIFFICULTIES, type Rating, type Verdict } from '../engine/verdict';
import { ORIGINS, type PlayRecord, type WinFigures } from './record';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const rank = v.pipe(count, v.minValue(ACE), v.maxValue(KING));
const ranks = v.object({ C: rank, D: rank, H: rank, S: rank });

export const storedLayout = v.object({
  rotations: count,
  up: ranks,
  down: ranks,
  fans: v.pipe(v.array(v.string()), v.length(FANS.length)),
});
export type StoredLayout = v.InferOutput<typeof storedLayout>;

export const storedGame = v.object({
  deal: v.optional(count),
  start: storedLayout,
  steps: v.string(),
  cursor: count,
  restartedFrom: v.optional(count),
});
type StoredGame = v.InferOutput<typeof storedGame>;

export const storedWin = v.object({
  elapsedMs: v.number(),
  moves: count,
  rotations: count,
  helped: v.boolean(),
  day: v.optional(count),
});

const storedRecord = v.object({
  ...storedGame.entries,
  kind: v.optional(v.string(), 'game'),
  subject: v.optional(v.string()),
  data: v.optional(v.record(v.string(), v.unknown())),
  origin: v.optional(v.picklist(ORIGINS)),
  rating: v.object({
    // Earlier releases stored `lost` too, and some of their proofs were wrong.
    verdict: v.pipe(
      v.picklist(['winnable', 'lost', 'unknown']),
      v.transform((verdict): Verdict => (verdict === 'lost' ? 'unknown' : verdict)),
    ),
    par: v.optional(count),
    difficulty: v.optional(v.picklist(DIFFICULTIES)),
  }),
  /** Follows from the play; kept so that a list of games needs no replay. */
  progress: v.object({ moves: count, rotations: count, home: count }),
  startedAt: v.number(),
  elapsedMs: v.number(),
  helped: v.boolean(),
  played: v.boolean(),
  movedOn: v.optional(count),
  mostHome: v.optional(count),
  win: v.optional(storedWin),
  previous: v.optional(v.string()),
});
export type StoredRecord = v.InferOutput<typeof storedRecord>;

const contents = v.object({
  game: storedRecord,
  /** For each author whose play led here, the number of its last play. */
  lineage: v.array(v.tuple([v.string(), count])),
});
export type Contents = v.InferOutput<typeof contents>;

/** Version 1 kept only the fact of a win. Its figures are in the results, which come first where they are there. */
function winOfVersion1({ steps, elapsedMs, helped }: StoredRecord): WinFigures {
  const moves = steps.split(/[ +]/);
  return {
    elapsedMs,
    moves: moves.length,
    rotations: moves.filter((move) => move === ROTATE).length,
    helped,
  };
}

const anyVersion = v.object({ ...contents.entries, everWon: v.optional(v.boolean()) });

export function parseContents(data: unknown): Contents {
  const { game, lineage, everWon } = v.parse(anyVersion, data);
  return { game: everWon ? { ...game, win: winOfVersion1(game) } : game, lineage };
}

const topRanks = (position: Position, foundationOf: (suit: Suit) => Foundation): Record<Suit, Rank> =>
  Object.fromEntries(SUITS.map((suit) => [suit, topRankOf(position, foundationOf(suit))])) as Record<
    Suit,
    Rank
  >;

export const encodeLayout = (position: Position): StoredLayout => ({
  rotations: position.rotations,
  up: topRanks(position, upOf),
  down: topRanks(position, downOf),
  fans: FANS.map((fan) => position.piles[fan].map(makeCard).join(' ')),
});

const encodeGame = ({ deal, start, steps, cursor, restartedFrom }: Game): StoredGame => ({
  deal,
  start: encodeLayout(start),
  steps: steps.map((step) => (step.length === 1 ? step[0] : step.join('+'))).join(' '),
  cursor,
  restartedFrom,
});

/** What a record and its stored form have in common. */
type Facts = Omit<PlayRecord, 'id' | 'game'>;

const FACTS = Object.keys(storedRecord.entries).filter(
  (key) => !(key in storedGame.entries) && key !== 'progress',
);

const factsIn = (source: Facts): Facts =>
  Object.fromEntries(
    Object.entries(source).filter(([key, value]) => FACTS.includes(key) && value !== undefined),
  ) as Facts;

export function encodeRecord(record: PlayRecord): StoredRecord {
  const { game } = record;
  const progress = { moves: game.moveCount, rotations: rotationsUsed(game), home: cardsHome(game.position) };
  return { ...factsIn(record), ...encodeGame(game), progress };
}

function parseAll<T>(text: string, separator: string, parse: (word: string) => T | undefined): T[] {
  return (text === '' ? [] : text.split(separator)).map((word) => {
    const value = parse(word);
    if (value === undefined) throw new SyntaxError(`Cannot read ${word}.`);
    return value;
  });
}

/** Throws unless it is two decks. */
export const decodeLayout = (layout: StoredLayout): Position =>
  positionOf({ ...layout, fans: layout.fans.map((fan) => parseAll(fan, ' ', parseCard)) });

/** Replays every step, and throws unless all are legal. */
export function decodeGame(stored: StoredGame): Game {
  const { deal, start, cursor, restartedFrom } = stored;
  const steps = parseAll(stored.steps, ' ', (step) => parseAll(step, '+', parseMove));
  if (Math.max(cursor, restartedFrom ?? 0) > steps.length)
    throw new RangeError('The cursor is past the last step.');
  return {
    ...seek(advance(newGame(decodeLayout(start), deal), steps), cursor),
    ...(restartedFrom && { restartedFrom }),
  };
}

export const decodeRecord = (id: string, stored: StoredRecord): PlayRecord => ({
  ...factsIn(stored),
  id,
  game: decodeGame(stored),
});

export const mostHomeOf = ({ mostHome = 0, progress }: StoredRecord): number =>
  Math.max(mostHome, progress.home);

export const sameMoves = (a: StoredRecord, b: StoredRecord): boolean =>
  a.cursor === b.cursor && a.steps === b.steps && JSON.stringify(a.start) === JSON.stringify(b.start);

export const sameRating = (a: Rating, b: Rating): boolean =>
  a.verdict === b.verdict && a.par === b.par && a.difficulty === b.difficulty;

export const sameData = (a: StoredRecord, b: StoredRecord): boolean =>
  JSON.stringify(a.data) === JSON.stringify(b.data);

export const sameRecord = (a: StoredRecord, b: StoredRecord): boolean =>
  sameMoves(a, b) &&
  sameData(a, b) &&
  sameRating(a.rating, b.rating) &&
  !a.win === !b.win &&
  (['kind', 'elapsedMs', 'helped', 'played', 'previous', 'restartedFrom'] as const).every(
    (key) => a[key] === b[key],
  );

/** The rating that knows more: a proof before none, then the lower par, then a difficulty. */
export function betterRating(a: Rating, b: Rating): Rating {
  if ((a.verdict === 'unknown') !== (b.verdict === 'unknown')) return a.verdict === 'unknown' ? b : a;
  if (a.par !== b.par) return (a.par ?? Infinity) < (b.par ?? Infinity) ? a : b;
  return a.difficulty || !b.difficulty ? a : b;
}

export const FORMAT_VERSION = 3;
const VERSION = /^\{\s*"version":\s*(\d+)\s*[,}]/;
const SEALED = /^\{"version":[123],"checksum":"([0-9a-f]{8})","data":(.*)\}\s*$/s;

/** 32-bit FNV-1a over UTF-16 code units. */
export function checksumOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export function seal(data: unknown): string {
  const json = JSON.stringify(data);
  return `{"version":${FORMAT_VERSION},"checksum":"${checksumOf(json)}","data":${json}}\n`;
}

export const isFromNewerVersion = (text: string): boolean => Number(VERSION.exec(text)?.[1]) > FORMAT_VERSION;

/** Throws unless the text is whole and unchanged. */
export function unseal(text: string): unknown {
  const [, checksum, json] = SEALED.exec(text) ?? [];
  if (json === undefined || checksum !== checksumOf(json)) throw new SyntaxError('The file is damaged.');
  return JSON.parse(json);
}
