import { FANS } from '../engine/piles';
import type { Face } from './faces';

export const FAN_COUNT = FANS.length;
/** The solver's piles are the fans, 0 to 15, and this one: the foundations of the card's suit. */
export const HOME = FAN_COUNT;

/** A packed move: a face and the piles that it goes from and to, or `TURN` for a rotation. */
export type Hop = number;
export type Path = readonly Hop[];
export const TURN: Hop = 0;

export const makeHop = (face: Face, from: number, to: number): Hop => (face << 10) | (from << 5) | to;
export const faceOfHop = (hop: Hop): Face => hop >> 10;
export const sourceOf = (hop: Hop): number => (hop >> 5) & 31;
export const targetOf = (hop: Hop): number => hop & 31;
