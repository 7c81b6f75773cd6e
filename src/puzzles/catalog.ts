import { parseInfo, parsePuzzle } from './line';
import type { Puzzle, PuzzleInfo } from './puzzle';

/** All puzzles, from the lines of their lists. A line is parsed only when it is asked for. */
export class Catalog {
  private infos?: readonly PuzzleInfo[];
  private last?: Puzzle;

  constructor(private readonly lines: readonly string[]) {}

  /** In the order of their numbers. */
  get all(): readonly PuzzleInfo[] {
    return (this.infos ??= this.lines.map(parseInfo));
  }

  /** Nothing for what is no puzzle's number, such as the id of one of the player's own mistakes. */
  infoOf(number: unknown): PuzzleInfo | undefined {
    return typeof number === 'number' ? this.all[number - 1] : undefined;
  }

  at(number: number): Puzzle | undefined {
    const line = this.lines[number - 1];
    if (line === undefined) return undefined;
    // The table asks for the same one at every move.
    return this.last?.number === number ? this.last : (this.last = parsePuzzle(line));
  }
}
