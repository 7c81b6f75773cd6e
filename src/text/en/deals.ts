import { MAX_DEAL } from '../../engine/deal';
import type { Difficulty } from '../../engine/verdict';
import { format } from './format';

const difficulty = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const deals = {
  dealt: (deal?: number): string =>
    deal === undefined ? 'A new game is on the table.' : `Deal ${deal} is on the table.`,
  resumed: 'Game resumed.',
  undoReturns: 'Undo returns to your unfinished game.',
  previousKept: 'Your unfinished game is kept: see “Back to previous game” under New deal.',
  noneFound: (rotations: number): string =>
    `No such deal with ${format.count(rotations, 'rotation', 'rotations')} was proved winnable in time, so this one is random.`,
  tooRare: (chosen: Difficulty, dealt: Difficulty, rotations: number): string =>
    `${difficulty[chosen]} deals are too rare with ${format.count(rotations, 'rotation', 'rotations')}, so this one is ${difficulty[dealt]}.`,
  askNumber: 'Which deal would you like to play? Type its number, or paste a link or a result.',
  badNumber: (): string => `A deal number is a whole number from 1 to ${format.number(MAX_DEAL)}.`,
  askDifficulty: 'How hard should the next deal be?',
  difficulty,
  difficultyDetail: {
    easy: 'Forgives a few slips',
    medium: 'Needs some planning',
    hard: 'Needs careful planning',
  },
  gone: 'That game is no longer stored.',
};
