/** How a simulated everyday player chooses between equally short ways to get a card to a foundation. */
export interface Taste {
  /** How many runs it will move to free one card. */
  readonly sight: number;
  /** Points for each card that can follow to a foundation. */
  readonly followUp: number;
  /** Points lost for each fan emptied. */
  readonly emptying: number;
  /** Points for each card that lay under the one played. */
  readonly digging: number;
  /** Luck adds fewer points than this. */
  readonly whim: number;
}

/** Set by hand to differ from each other, not to win. Grades rest on them: see docs/solver.md before a change. */
export const TASTES: readonly Taste[] = [
  // Heeds both checks.
  { sight: 3, followUp: 10, emptying: 30, digging: 0, whim: 15 },
  // Takes whatever plays on.
  { sight: 2, followUp: 20, emptying: 10, digging: 0, whim: 25 },
  // Has no preference.
  { sight: 3, followUp: 0, emptying: 0, digging: 0, whim: 100 },
  // Keeps its fans, and plays from the tall ones.
  { sight: 2, followUp: 5, emptying: 40, digging: 3, whim: 20 },
  // Looks further, and judges loosely.
  { sight: 4, followUp: 10, emptying: 15, digging: 1, whim: 40 },
];
