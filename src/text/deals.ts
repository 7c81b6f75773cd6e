import { MAX_DEAL } from '../engine/deal';
import { english, italian, type Catalog } from './language';

const en = {
  dealt: (deal?: number): string =>
    deal === undefined ? 'A new game is on the table.' : `Deal ${deal} is on the table.`,
  resumed: 'Game resumed.',
  undoReturns: 'Undo returns to the game you were playing.',
  previousKept: 'The game you were playing is kept: see “Back to previous game” in the menu.',
  noneFound: (rotations: number): string =>
    `No such deal with ${english.count(rotations, 'rotation', 'rotations')} was proved winnable in time, so this one is random.`,
  askNumber: 'Which deal would you like to play?',
  badNumber: (): string => `A deal number is a whole number from 1 to ${english.number(MAX_DEAL)}.`,
  askDifficulty: 'How hard should the next deal be?',
  difficulty: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  difficultyDetail: {
    easy: 'Forgives a few slips',
    medium: 'Needs some planning',
    hard: 'Needs careful planning',
  },
  gone: 'That game is no longer stored.',
};

const it: typeof en = {
  dealt: (deal) =>
    deal === undefined ? "Sul tavolo c'è una nuova partita." : `Sul tavolo c'è la partita ${deal}.`,
  resumed: 'Partita ripresa.',
  undoReturns: 'Con Annulla torni a quella che stavi giocando.',
  previousKept: 'Quella che stavi giocando è al sicuro: vedi «Torna alla partita precedente» nel menu.',
  noneFound: (rotations) =>
    `Non è stata trovata in tempo una partita così, risolvibile con ${italian.count(rotations, 'rotazione', 'rotazioni')}: questa è casuale.`,
  askNumber: 'Quale partita vuoi giocare?',
  badNumber: () => `Il numero di una partita è un intero da 1 a ${italian.number(MAX_DEAL)}.`,
  askDifficulty: 'Quanto deve essere difficile la prossima partita?',
  difficulty: { easy: 'Facile', medium: 'Media', hard: 'Difficile' },
  difficultyDetail: {
    easy: 'Perdona qualche errore',
    medium: "Richiede un po' di strategia",
    hard: 'Richiede un piano accurato',
  },
  gone: 'Quella partita non è più in archivio.',
};

export const dealWords: Catalog<typeof en> = { en, it };
