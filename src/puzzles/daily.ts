import { ordinalOf, type Day } from '../engine/days';
import cycles from './dailies.json';

/** The puzzle of a date. The days go round the last cycle that has begun, so a new cycle changes no earlier date. */
export function dailyPuzzleOf(day: Day): number {
  const { from, puzzles } = cycles.filter((cycle) => cycle.from <= day).at(-1) ?? cycles[0]!;
  return puzzles.at((ordinalOf(day) - ordinalOf(from)) % puzzles.length)!;
}
