// Takes at most one puzzle from each game, so that the lengths and themes of a list fill evenly.
import { seededRandom } from '../../../src/engine/random.ts';
import { fieldIn, parsePuzzle } from '../../../src/puzzles/line.ts';
import { KINDS } from '../../../src/puzzles/puzzle.ts';
import { homePuzzleIn } from './home.mjs';
import { lineOf } from './line.mjs';
import { rotationPuzzleIn } from './rotation.mjs';

/** Each kind has games of its own, so no two puzzles come from one deal. */
const SOURCES = {
  home: { puzzleIn: homePuzzleIn, firstNumber: KINDS.win + 1, firstGame: 1 },
  rotation: { puzzleIn: rotationPuzzleIn, firstNumber: KINDS.win + KINDS.home + 1, firstGame: 1_000_001 },
};
/** The first few puzzles may go past their shares. */
const SLACK = 5;

/** Yields the lines that follow those `listed`. The same list always goes on in the same way. */
export function* linesAfter(kind, listed) {
  const { puzzleIn, firstNumber, firstGame } = SOURCES[kind];
  const puzzles = listed.map(parsePuzzle);
  const hasRoom = (isAlike, share) => puzzles.filter(isAlike).length < SLACK + share * puzzles.length;
  const next = listed.length > 0 ? Number(fieldIn(listed.at(-1), 'game')) + 1 : firstGame;
  for (let game = next; puzzles.length < KINDS[kind]; game++) {
    const puzzle = puzzleIn(game, seededRandom(game), hasRoom);
    if (puzzle) yield lineOf({ ...puzzle, number: firstNumber + puzzles.push(puzzle) - 1, kind, game });
  }
}
