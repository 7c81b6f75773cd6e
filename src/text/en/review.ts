import { format } from './format';

export const review = {
  noMoves: 'There are no moves to review yet.',
  won: (moves: number): string =>
    `Won in ${format.count(moves, 'move', 'moves')}: the win never slipped away.`,
  stillWinnable: 'The win has not slipped away: the last position can still be won.',
  neverWinnable: 'This deal could not be won from the start.',
  nothingProved: 'The solver could prove nothing about this game.',
  lostBy: (move: number): string => `The game was lost by move ${move}. Before that, nothing is proved.`,
  unsure: (move: number, better: string): string =>
    `After move ${move} this still won: ${better}. Where the win slipped away, if it did, is not known.`,
  rotation: 'the rotation',
  slipped: (move: number, made: string, better: string): string =>
    `The win slipped away at move ${move} (${made}). This would have kept it: ${better}.`,
};
