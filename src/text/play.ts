import type { Action } from '../engine/action';
import type { Card, Rank, Suit } from '../engine/cards';
import { isFan } from '../engine/piles';
import { capitalise, english, italian, type Catalog, type Language } from './language';
import { dalPile, il, meetingLabel, names, shortCard, sul, sulPile, the, thePile } from './names';

type CardAction = Extract<Action, { kind: 'move' }>;

const en = {
  move: ({ card, from, to, onto }: CardAction): string =>
    `${shortCard(card)} from ${thePile(from)} ${isFan(to) ? `onto ${the(onto!)} in` : 'to'} ${thePile(to)}`,
  afterSlide: (move: string): string => `${move}, after a slide`,
  rotate: 'rotate the fans',
  slide: (suit: Suit, point: Rank): string =>
    `slide the meeting point of ${names.en.suit(suit)} to ${meetingLabel(point)}`,
  finish: (cards: number): string => `${english.count(cards, 'card', 'cards')} to the foundations`,
  rotated: (left: number): string => `Fans rotated. ${english.count(left, 'rotation', 'rotations')} left.`,
  uncovered: (card: Card): string => `Uncovers ${the(card)}.`,
  fanClosed: 'That fan is now closed.',
  won: 'You won!',
  undone: (action: string): string => `Undone: ${action}.`,
  redone: (action: string): string => `Redone: ${action}.`,
  nothingToUndo: 'This is the start of the game.',
  atStart: 'This is the start of the game. Undo again to return to the game before it.',
  nothingToRedo: 'There is nothing to redo.',
  restarted: 'Back at the start of the deal. Undo takes the restart back.',
  restartUndone: 'The restart is taken back.',
  backToGame: 'Back to the game before. Redo returns to the newer one.',
  forwardToGame: 'Back to the newer game.',
  noPreviousGame: 'There is no game before this one.',
  noHome: (card: Card): string => `No foundation takes ${the(card)} yet.`,
  alreadyHome: (card: Card): string => `${capitalise(the(card))} is already on a foundation.`,
  choose: (card: Card): string => `Both foundations take ${the(card)}: choose one.`,
  cannotFinish: 'Finish works when only plain foundation plays remain.',
  readOnly: 'This is a review. Choose “Play from here” to move the cards.',
  tooLate: 'The table changed just before that, so nothing was moved.',
};

const it: typeof en = {
  move: ({ card, from, to, onto }) =>
    `${shortCard(card)} ${dalPile(from)} ${isFan(to) ? `${sul(onto!)} del ${names.it.pile(to)}` : sulPile(to)}`,
  afterSlide: (move) => `${move}, spostando il punto d'incontro`,
  rotate: 'ruota i ventagli',
  slide: (suit, point) => `sposta il punto d'incontro di ${names.it.suit(suit)} a ${meetingLabel(point)}`,
  finish: (cards) => `${italian.count(cards, 'carta', 'carte')} sulle basi`,
  rotated: (left) =>
    `Ventagli ruotati. ${left === 0 ? 'Non restano rotazioni' : italian.isOne(left) ? 'Resta 1 rotazione' : `Restano ${left} rotazioni`}.`,
  uncovered: (card) => `Scopre ${il(card)}.`,
  fanClosed: 'Quel ventaglio ora è chiuso.',
  won: 'Hai vinto!',
  undone: (action) => `Mossa annullata: ${action}.`,
  redone: (action) => `Mossa ripetuta: ${action}.`,
  nothingToUndo: "Sei all'inizio della partita.",
  atStart: "Sei all'inizio della partita. Annulla ancora per tornare a quella precedente.",
  nothingToRedo: "Non c'è niente da ripetere.",
  restarted: "Di nuovo all'inizio della partita. Con Annulla torni dov'eri.",
  restartUndone: "Sei di nuovo dov'eri prima di ricominciare.",
  backToGame: 'Di nuovo alla partita precedente. Con Ripeti torni a quella nuova.',
  forwardToGame: 'Di nuovo alla partita più recente.',
  noPreviousGame: "Non c'è una partita precedente.",
  noHome: (card) => `Nessuna base accetta ancora ${il(card)}.`,
  alreadyHome: (card) => `${capitalise(il(card))} è già su una base.`,
  choose: (card) => `Entrambe le basi accettano ${il(card)}: scegline una.`,
  cannotFinish: 'Puoi concludere quando restano solo mosse dirette verso le basi.',
  readOnly: "Questa è un'analisi. Scegli «Gioca da qui» per muovere le carte.",
  tooLate: 'Il tavolo è cambiato un attimo prima: nessuna carta è stata mossa.',
};

export const playWords: Catalog<typeof en> = { en, it };

/** A lower-case phrase: "9♦ from fan 3 to the up foundation". */
export function describeAction(action: Action, language: Language): string {
  const words = playWords[language];
  switch (action.kind) {
    case 'rotate':
      return words.rotate;
    case 'slide':
      return words.slide(action.suit, action.point);
    case 'finish':
      return words.finish(action.cards);
    case 'move':
      return action.afterSlide ? words.afterSlide(words.move(action)) : words.move(action);
  }
}
