import { MAX_DEAL, dealPosition, parseDealNumber } from '../engine/deal';
import { legalMoves } from '../engine/rules';
import { makePosition } from '../notation/write';
import type { Options } from './arguments';
import { Failure } from './failure';
import { readGameFile, type GameFile } from './files';
import { find } from './find';
import { followHints } from './hints';
import { puzzle } from './puzzle';
import { reviewOf } from './review';
import { solveWithin } from './solve';

/** Checks all of its input before it gives the first line, so that bad input prints nothing. */
export type Command = (operands: readonly string[], options: Options) => AsyncGenerator<string>;

async function readAll(files: readonly string[]): Promise<GameFile[]> {
  if (files.length === 0) throw new Failure('name a game file');
  const read: GameFile[] = [];
  for (const file of files) read.push(await readGameFile(file));
  return read;
}

function readDeal(text: string): number {
  const deal = parseDealNumber(text);
  if (deal === undefined) throw new Failure(`a deal is a whole number from 1 to ${MAX_DEAL}, not "${text}"`);
  return deal;
}

function readMs(text: string | undefined): number {
  if (text === undefined) throw new Failure('solve needs --ms N, the milliseconds to spend on each file');
  const ms = /^\d+(?:\.\d+)?$/.test(text) ? Number(text) : NaN;
  if (!Number.isFinite(ms)) throw new Failure(`--ms takes a number of milliseconds, not "${text}"`);
  return ms;
}

const deal: Command = async function* (numbers) {
  if (numbers.length === 0) throw new Failure('name a deal number');
  for (const [index, number] of numbers.map(readDeal).entries()) {
    yield (index === 0 ? '' : '\n') + makePosition(dealPosition(number));
  }
};

const show: Command = async function* (files) {
  if (files.length > 1) throw new Failure(`show takes one file, not ${files.length}`);
  for (const { position } of await readAll(files)) yield makePosition(position);
};

const moves: Command = async function* (files) {
  for (const { position } of await readAll(files)) yield legalMoves(position).join(' ');
};

const solve: Command = async function* (files, options) {
  const limit = readMs(options.ms);
  for (const { position, ms } of await readAll(files)) {
    // Reading counts towards the limit, but a very long file still leaves the search half of it.
    const answer = solveWithin(position, Math.max(limit / 2, limit - ms));
    const line = answer.verdict === 'winnable' ? answer.line : [];
    yield JSON.stringify({ verdict: answer.verdict, line, ms: Math.round((ms + answer.ms) * 10) / 10 });
  }
};

const hints: Command = async function* (files) {
  for (const { game } of await readAll(files)) yield JSON.stringify({ steps: await followHints(game) });
};

const review: Command = async function* (files) {
  for (const { game } of await readAll(files)) yield JSON.stringify(await reviewOf(game));
};

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({ deal, show, moves, solve, hints, review, find, puzzle }),
);
