import { createReadStream } from 'node:fs';
import { newGame, type Game } from '../engine/game';
import type { Position } from '../engine/position';
import { MAX_BYTES, parseGame } from '../notation/read';
import { describeProblem } from '../text/notation';
import { Failure } from './failure';
import { puzzleAt } from './puzzle';

const STANDARD_INPUT = '-';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a directory, not a file',
  EACCES: 'permission to read it is denied',
};

/** Stops once past the limit, since a pipe has no size to ask for and may never end. */
async function readBytes(file: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_BYTES) break;
  }
  return Buffer.concat(chunks);
}

async function gameIn(bytes: Uint8Array, file: string): Promise<Game> {
  const reading = parseGame(bytes);
  if (reading.ok) return reading.game;
  const puzzle = reading.problem.reason === 'puzzle' && (await puzzleAt(reading.problem.puzzle));
  if (puzzle) return newGame(puzzle.start);
  throw new Failure(`${file}: ${describeProblem(reading.problem, 'en')}`);
}

export interface GameFile {
  readonly game: Game;
  /** After the file's moves. */
  readonly position: Position;
  /** The time taken to parse it and play its moves. */
  readonly ms: number;
}

export async function readGameFile(file: string): Promise<GameFile> {
  const bytes = await readBytes(file).catch(({ code = '', message }: NodeJS.ErrnoException) => {
    throw new Failure(`${file}: ${CAUSES[code] ?? message}`);
  });
  const start = performance.now();
  const game = await gameIn(bytes, file);
  return { game, position: game.position, ms: performance.now() - start };
}
