import { isFan } from '../../engine/piles';
import { meetingLabel, shortCard } from '../cards';
import type * as en from '../en';
import { capitalise } from '../formats';
import { format } from './format';
import { al, dalPile, il, sul, sulPile } from './grammar';
import { names } from './names';

export const play: typeof en.play = {
  move: ({ from, to, onto }, cards) =>
    `${cards} ${dalPile(from)} ${isFan(to) ? `${sul(onto!)} del ${names.pile(to)}` : sulPile(to)}`,
  run: (cards) =>
    cards.length > 3
      ? `una scala di ${cards.length} carte (da ${shortCard(cards[0]!)} a ${shortCard(cards.at(-1)!)})`
      : `la scala ${cards.map(shortCard).join(' ')}`,
  chain: (move, last) => `${move}, con una catena fino ${al(last)}`,
  afterSlide: (move) => `${move}, spostando il punto d'incontro`,
  rotate: 'ruota i ventagli',
  slide: (suit, point) => `sposta il punto d'incontro di ${names.suit(suit)} a ${meetingLabel(point)}`,
  finish: (cards) => `${format.count(cards, 'carta', 'carte')} sulle basi`,
  rotated: (left) =>
    `Ventagli ruotati. ${left === 0 ? 'Non restano rotazioni' : format.isOne(left) ? 'Resta 1 rotazione' : `Restano ${left} rotazioni`}.`,
  uncovered: (cards) => `Scopre ${format.list(cards.map(il))}.`,
  fansClosed: (count) => `Chiude ${format.count(count, 'ventaglio', 'ventagli')}.`,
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
  canFollow: (count) =>
    `${count === 1 ? "Può seguirne un'altra" : `Possono seguirne altre ${count}`}: premi D.`,
  noChain: "Lì non segue nulla da sé: una catena si ferma davanti a una scelta e prima dell'ultima àncora.",
  topFirst: 'Una scala si muove a partire dalla carta in cima.',
  cannotFinish: 'Puoi concludere quando restano solo mosse dirette verso le basi.',
  readOnly: (button) =>
    `Questa è un'analisi. ${button ? `Scegli «${button}»` : 'Chiudila'} per muovere le carte o chiedere aiuto.`,
  tooLate: 'Il tavolo è cambiato un attimo prima: nessuna carta è stata mossa.',
};
