import { otherGestures } from '../../src/engine/gestures.ts';
import { cardsHome } from '../../src/engine/position.ts';
import { CATALOG } from '../../src/puzzles/lists.ts';
import { findingWaysHome } from '../../src/solver/jobs/ways-home.ts';
import { resultOf } from '../../src/solver/search.ts';
import { Seat } from './seat.mjs';

const DAY = 86_400_000;

export const textOf = (seat) => seat.snapshot.prompt.message.text;
export const labelsOf = (seat) => seat.snapshot.prompt.buttons.map(({ label }) => label);
export const puzzleOn = (seat) => CATALOG.at(seat.record.data.puzzle);

/** A visible table, so many days from now. */
export async function seated(options, daysOn = 0) {
  const seat = new Seat({ visible: true, deals: 'random', ...options });
  seat.controller.setClock({ now: Date.now() + daysOn * DAY });
  await seat.do('open');
  return seat;
}

export const judged = (seat) =>
  seat.until('the judgement', () => seat.controller.state.aboutPosition.judgement);

/** Plays single moves, and waits for each to be judged. It stops once the puzzle is solved. */
export async function playJudged(seat, moves) {
  for (const move of moves) {
    await seat.move(move);
    if ((await judged(seat)).isSolved) break;
  }
  await seat.do('open');
}

export const solveKnown = (seat) => playJudged(seat, puzzleOn(seat).steps.flat());

/** Moves that fail a short puzzle. */
export function wrongMovesIn({ kind, start, steps }) {
  if (kind === 'rotation') return ['R'];
  const request = { position: start, home: cardsHome(start), most: steps.length };
  return otherGestures(start).find(
    (begun) => resultOf(findingWaysHome({ ...request, begun })).ways.length === 0,
  );
}
