import { format } from './format';

export const review = {
  noMoves: 'There are no moves to review yet.',
  countsAsHelp:
    'A review finds whether and where the win slipped away. That counts as help, so a later win of this deal sets no record.',
  goAhead: 'Review it',
  won: (moves: number): string =>
    `Won in ${format.count(moves, 'move', 'moves')}: the win never slipped away.`,
  saving: (move: number, rotations: number): string =>
    `A rotation could have been saved: ${move === 0 ? 'from the start' : `after move ${move}`} there was still a win with ${format.count(rotations, 'rotation', 'rotations')} in all.`,
  stillWinnable: 'The win has not slipped away: the last position can still be won.',
  neverWinnable: 'This deal could not be won from the start.',
  nothingProved: 'The solver could prove nothing about this game.',
  cancelled: 'The review was cancelled. The timeline shows what was proved until then.',
  lostBy: (move: number): string => `The game was lost by move ${move}. Before that, nothing is proved.`,
  lostBetween: (first: number, last: number): string =>
    `The win slipped away between moves ${first} and ${last}.`,
  unsure: (move: number): string =>
    `${move === 0 ? 'At the start' : `After move ${move}`} the game could be won. The solver could not settle what followed.`,
  rotation: 'the rotation',
  slipped: (move: number, made: string): string => `The win slipped away at move ${move} (${made}).`,
  tryAgain: 'Try again',
  retry: {
    title: 'Try again',
    task: 'This position can be won. Find a better way on.',
    savingTask: (rotations: number): string =>
      `This can be won with ${rotations === 0 ? 'no more rotations' : format.count(rotations, 'more rotation', 'more rotations')}. Find the way.`,
    checking: 'Checking that move…',
    winnable: 'That keeps the win. Go on: each move is checked.',
    unknown: 'The solver cannot tell whether that keeps the win.',
    lost: (cause: string): string => `No win from here. ${cause}`,
    won: 'That wins the game.',
    playOn: 'Play on unchecked',
    answer: 'Show the answer',
    back: 'Back to the review',
  },
};
