import { PILES, type Pile } from './piles';

export const ROTATE = 'R';
export type CardMove = `${Pile}-${Pile}`;
/** A move is its own notation: `3-UC`, `12-5` or `R`. */
export type Move = CardMove | typeof ROTATE;
/** What one undo takes back: usually one move, but a run, a chain, a slide or a finish is several. */
export type Step = readonly Move[];

export interface Ends {
  readonly from: Pile;
  readonly to: Pile;
}

export const makeMove = (from: Pile, to: Pile): CardMove => `${from}-${to}`;

const ENDS = new Map<string, Ends>(
  PILES.flatMap((from) => PILES.map((to): [string, Ends] => [makeMove(from, to), { from, to }])),
);

export const endsOf = (move: CardMove): Ends => ENDS.get(move)!;

export const parseMove = (text: string): Move | undefined =>
  text === ROTATE || ENDS.has(text) ? (text as Move) : undefined;

export const countRotations = (moves: readonly Move[]): number =>
  moves.filter((move) => move === ROTATE).length;
