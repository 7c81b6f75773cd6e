import { MAX_DEAL } from '../../engine/deal';
import { format } from './format';

export const deals = {
  dealt: (deal?: number): string =>
    deal === undefined ? 'A new game is on the table.' : `Deal ${deal} is on the table.`,
  resumed: 'Game resumed.',
  undoReturns: 'Undo returns to your unfinished game.',
  previousKept: 'Your unfinished game is kept: see “Back to previous game” in the menu.',
  noneFound: (rotations: number): string =>
    `No such deal with ${format.count(rotations, 'rotation', 'rotations')} was proved winnable in time, so this one is random.`,
  askNumber: 'Which deal would you like to play?',
  badNumber: (): string => `A deal number is a whole number from 1 to ${format.number(MAX_DEAL)}.`,
  askDifficulty: 'How hard should the next deal be?',
  difficulty: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  difficultyDetail: {
    easy: 'Forgives a few slips',
    medium: 'Needs some planning',
    hard: 'Needs careful planning',
  },
  gone: 'That game is no longer stored.',
};
