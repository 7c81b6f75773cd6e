import { areNeighbours, areTwins, suitOf, type Card } from './cards';
import { ROTATE, endsOf, makeMove, type Move } from './moves';
import { FANS, PILES, foundationsOf, isFoundation, suitOfFoundation } from './piles';
import type { Foundation, Pile } from './piles';
import { isWon, neededBy, topOf, type Position } from './position';

export type Refusal =
  | { readonly reason: 'gameWon' | 'noRotations' | 'emptySource' | 'samePile' | 'closedFan' }
  | { readonly reason: 'foundationFinished' }
  | { readonly reason: 'fixedCard' | 'otherSuit'; readonly card: Card }
  | { readonly reason: 'notNeeded'; readonly card: Card; readonly needed: Card }
  | { readonly reason: 'notNeighbour'; readonly card: Card; readonly onto: Card };

/** Why this pile's top card cannot be picked up, if it cannot. */
export function refusalToLift(position: Position, from: Pile): Refusal | undefined {
  const card = topOf(position, from);
  if (card === undefined) return { reason: 'emptySource' };
  if (isFoundation(from) && position.piles[from].length === 1) return { reason: 'fixedCard', card };
  return undefined;
}

function refusalToPlace(position: Position, card: Card, to: Pile): Refusal | undefined {
  if (isFoundation(to)) {
    if (suitOf(card) !== suitOfFoundation(to)) return { reason: 'otherSuit', card };
    const needed = neededBy(position, to);
    if (needed === undefined) return { reason: 'foundationFinished' };
    return areTwins(card, needed) ? undefined : { reason: 'notNeeded', card, needed };
  }
  const onto = topOf(position, to);
  if (onto === undefined) return { reason: 'closedFan' };
  return areNeighbours(card, onto) ? undefined : { reason: 'notNeighbour', card, onto };
}

/** Why the move is illegal, or nothing when it is legal. */
export function refusalOf(position: Position, move: Move): Refusal | undefined {
  if (isWon(position)) return { reason: 'gameWon' };
  if (move === ROTATE) return position.rotations > 0 ? undefined : { reason: 'noRotations' };
  const { from, to } = endsOf(move);
  if (from === to) return { reason: 'samePile' };
  return refusalToLift(position, from) ?? refusalToPlace(position, topOf(position, from)!, to);
}

/** The foundations that would take this card now: none, one or both of its suit. */
export const homesFor = (position: Position, card: Card): Foundation[] =>
  foundationsOf(suitOf(card)).filter((to) => !refusalToPlace(position, card, to));

export function destinationsOf(position: Position, from: Pile): Pile[] {
  if (refusalToLift(position, from)) return [];
  const card = topOf(position, from)!;
  return [...homesFor(position, card), ...FANS.filter((to) => !refusalToPlace(position, card, to))];
}

export function legalMoves(position: Position): Move[] {
  const cardMoves = PILES.flatMap((from) => destinationsOf(position, from).map((to) => makeMove(from, to)));
  return refusalOf(position, ROTATE) ? cardMoves : [...cardMoves, ROTATE];
}

/** Spreading an object with numeric keys takes V8 several times as long as this loop. */
function copyOf(piles: Position['piles']): Record<Pile, readonly Card[]> {
  const copy = {} as Record<Pile, readonly Card[]>;
  for (const pile of PILES) copy[pile] = piles[pile];
  return copy;
}

function carry({ piles, rotations }: Position, from: Pile, to: Pile): Position {
  const next = copyOf(piles);
  next[from] = piles[from].slice(0, -1);
  next[to] = [...piles[to], piles[from].at(-1)!];
  return { piles: next, rotations };
}

/** Turns every fan one card forward (spending a rotation) or backward (giving it back). */
export function turnFans({ piles, rotations }: Position, direction: 1 | -1): Position {
  const next = copyOf(piles);
  for (const fan of FANS) next[fan] = [...piles[fan].slice(direction), ...piles[fan].slice(0, direction)];
  return { piles: next, rotations: rotations - direction };
}

/** Throws on an illegal move: ask `refusalOf` first about anything from outside. */
export function play(position: Position, move: Move): Position {
  const refusal = refusalOf(position, move);
  if (refusal) throw new RangeError(`Illegal move ${move}: ${refusal.reason}`);
  if (move === ROTATE) return turnFans(position, 1);
  const { from, to } = endsOf(move);
  return carry(position, from, to);
}

/** The position before `move`, which must be the move that led here. */
export function unplay(position: Position, move: Move): Position {
  if (move === ROTATE) return turnFans(position, -1);
  const { from, to } = endsOf(move);
  return carry(position, to, from);
}

export const playAll = (position: Position, moves: readonly Move[]): Position => moves.reduce(play, position);

export interface RefusedMove {
  readonly index: number;
  readonly refusal: Refusal;
}

/** Plays moves up to the first illegal one, and names it. */
export function replay(
  start: Position,
  moves: readonly Move[],
): { position: Position; refused?: RefusedMove } {
  let position = start;
  for (const [index, move] of moves.entries()) {
    const refusal = refusalOf(position, move);
    if (refusal) return { position, refused: { index, refusal } };
    position = play(position, move);
  }
  return { position };
}

/** The proof behind every "winnable". */
export function wins(start: Position, line: readonly Move[]): boolean {
  const { position, refused } = replay(start, line);
  return !refused && isWon(position);
}
