import { FAN_CELLS, type Board } from '../board/board';
import { suitOfFace } from '../board/packed';

/*
 * A block is a stretch of cards of one suit in a fan. An outline gives the suits of each fan's blocks as digits,
 * from the bottom up. A covered block has one more digit for each of its cards that the rotations left can reach.
 * This is all that the suits need to know of each other.
 */
export type Outline = readonly string[];

/** Two bits for each fan: how many cards its top block has besides the first. */
export type Lengths = number;
export const MAX_LENGTH = 3;

export const lengthIn = (lengths: Lengths, fan: number): number => (lengths >>> (2 * fan)) & MAX_LENGTH;

/** `suits` has a digit for each card, at least as far as the rotations reach. */
function shortened(suits: string, rotations: number): string {
  let topBlock = suits.length - 1;
  while (topBlock > 0 && suits[topBlock - 1] === suits[topBlock]) topBlock--;
  let kept = '';
  for (let at = 0; at <= topBlock; at++)
    if (suits[at] !== suits[at - 1] || at <= rotations) kept += suits[at];
  return kept;
}

export const outlineOf = ({ cells, topCells, rotations }: Board): Outline =>
  Array.from(topCells, (topCell, fan) =>
    shortened(
      cells
        .subarray(fan * FAN_CELLS + 1, topCell + 1)
        .map(suitOfFace)
        .join(''),
      rotations,
    ),
  );

export const topSuitOf = (fan: string): number => Number(fan.at(-1));

/** Whether the fan's top block is of this suit, and lies on another. */
export const isCoverOf = (fan: string, suit: number): boolean => fan.length > 1 && topSuitOf(fan) === suit;

/** The outline once a fan's top block has gone. */
export const afterClearing = (outline: Outline, fan: number, rotations: number): Outline =>
  outline.map((each, at) => (at === fan ? shortened(each.slice(0, -1), rotations) : each));

/** For each of a suit's top blocks, the length from which more cards make no difference to `afterRotation`. */
export const lengthLimits = (outline: Outline, suit: number, rotations: number): Lengths =>
  outline.reduce(
    (limits, fan, at) =>
      isCoverOf(fan, suit) ? limits | (Math.max(0, rotations + 1 - fan.length) << (2 * at)) : limits,
    0,
  );

export const afterRotation = (outline: Outline, lengths: Lengths, rotations: number): Outline =>
  outline.map((fan, at) =>
    fan.length > 1
      ? shortened(fan.slice(1) + fan.at(-1)!.repeat(lengthIn(lengths, at)) + fan[0], rotations - 1)
      : fan,
  );

export const OWN = 'o';
const OTHER = 'x';

/**
 * The fans as one suit sees them: a mark for each of its blocks, and one for each stretch of other suits. A stretch
 * at the bottom has a mark for each card that will be rotated. A fan without the suit is empty.
 */
export const patternFor = (outline: Outline, suit: number, rotations: number): string[] =>
  outline.map((fan) => {
    const own = String(suit);
    const first = fan.indexOf(own);
    let pattern = '';
    for (let at = 0; first >= 0 && at < fan.length; at++) {
      const mark = fan[at] === own ? OWN : OTHER;
      if (mark !== pattern.at(-1) || at < Math.min(first, rotations)) pattern += mark;
    }
    return pattern;
  });
