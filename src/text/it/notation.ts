import type { Card } from '../../engine/cards';
import { MAX_DEAL } from '../../engine/deal';
import { FANS } from '../../engine/piles';
import { MAX_ROTATIONS, STANDARD_ROTATIONS } from '../../engine/position';
import { MAX_MOVES, type Problem } from '../../notation/problem';
import type * as en from '../en';
import { phraseFor, type Phrases } from '../phrases';
import { cardList, distinct, excerpt, isFanLabel, MEGABYTES } from '../problems';
import { format } from './format';
import { il, sulPile } from './grammar';
import { names } from './names';
import { refusals } from './refusals';

const citato = (text: string): string => `«${excerpt(text)}»`;

const mancano = (cards: readonly Card[]): string =>
  cards.length === 1
    ? `manca ${il(cards[0]!)}`
    : `mancano ${cards.length} carte: ${cardList(cards, format, (count) => `altre ${count}`)}`;

const problems: Phrases<Problem> = {
  tooLarge: () => `il testo supera il limite di ${MEGABYTES} MB`,
  tooManyMoves: () => `le mosse superano il limite di ${format.number(MAX_MOVES)}`,
  notText: () => 'non è testo semplice; salva la partita in un file .txt',
  unmarkedUtf16: () => 'il file sembra in UTF-16 senza BOM; salvalo in UTF-8',
  empty: () => 'il testo è vuoto',
  noGame: () => 'nessuna partita trovata: serve un numero, un link o la disposizione delle carte',
  puzzle: ({ puzzle }) => `il problema ${excerpt(String(puzzle))} non esiste`,
  badLink: ({ text }) => `il link finisce con ${citato(text)}; deve finire come /deal/12345 o /puzzle/123`,
  unclearRotations: ({ text }) =>
    `${citato(text)} forse indica le rotazioni; scrivi quante sono consentite, ad esempio «rotations: ${STANDARD_ROTATIONS}»`,
  initialOrRotation: ({ text }) =>
    `${citato(text)} può essere una rotazione o una firma; spostala nella riga «moves:» oppure toglila`,
  movesApart: ({ text }) =>
    `la riga ${citato(text)} non è nello stesso messaggio delle mosse; uniscila a «moves:» oppure toglila`,
  notFreshRows: () =>
    `le righe senza etichetta devono essere una partita nuova, ${FANS.length} righe di 6 carte; numera i ventagli da «1:» a «${FANS.length}:»`,
  twoGames: () => 'qui comincia una seconda partita; inseriscine una alla volta',
  strayLine: ({ text }) => `a ${citato(text)} manca un'etichetta, come «rotations:», «1:» o «moves:»`,
  unknownLabel: ({ text }) =>
    `${citato(text)} non è un'etichetta; le etichette sono deal, rotations, up, down, da 1 a ${FANS.length} e moves`,
  noSuchFan: ({ text }) => `${citato(text)} non è un ventaglio; i ventagli vanno da 1 a ${FANS.length}`,
  badDeal: ({ text }) =>
    `dopo «deal:» serve un numero intero da 1 a ${format.number(MAX_DEAL)}, non ${citato(text)}`,
  badRotations: ({ text }) =>
    `dopo «rotations:» serve un numero intero da 0 a ${MAX_ROTATIONS}, non ${citato(text)}`,
  notACard: ({ text }) =>
    `${citato(text)} non è una carta; scrivi il valore (A 2-9 T J Q K) e poi il seme (C D H S)`,
  notAMove: ({ text }) => `${citato(text)} non è una mossa; le mosse si scrivono come 3-UC, 12-5, DH-9 o R`,
  italianSuit: ({ text }) =>
    `${citato(text)} sembra usare le iniziali italiane dei semi; scrivi C per fiori, D per quadri, H per cuori e S per picche`,
  italianRank: ({ text }) =>
    `${citato(text)} sembra usare le iniziali italiane delle figure; scrivi J per il fante, Q per la donna e K per il re`,
  missingLine: ({ label }) =>
    label === 'rotations'
      ? `manca la riga «rotations:»; indica quante rotazioni restano, ad esempio «rotations: ${STANDARD_ROTATIONS}»`
      : `manca la riga «${label}:»; indica le carte in cima alle quattro basi ${label === 'up' ? 'crescenti' : 'decrescenti'}`,
  givenTwice: ({ label, firstLine }) =>
    `${isFanLabel(label) ? `il ventaglio ${label}` : `«${label}:»`} compare due volte, la prima alla riga ${firstLine}`,
  suitTwice: ({ label, suit }) =>
    `in «${label}:» c'è più di una carta di ${names.suit(suit)}; ne serve una sola per seme`,
  suitMissing: ({ label, suit }) => `in «${label}:» manca la carta di ${names.suit(suit)}`,
  missingCards: ({ missing }) => mancano(missing),
  shortFan: ({ fan, missing }) => `il ventaglio ${fan} ha meno carte degli altri; ${mancano(missing)}`,
  cutShort: ({ missing }) => `la disposizione si ferma qui e forse è incompleta; ${mancano(missing)}`,
  thirdCopy: ({ card, piles, missing }) =>
    `${il(card)} compare una terza volta: le altre due copie sono ${format.list(distinct(piles).map(sulPile))}` +
    (missing.length > 0 ? `; ${mancano(missing)}` : ''),
  illegalMove: ({ number, move, refusal }) =>
    `la mossa ${format.number(number)} (${move}) non è valida: ${phraseFor(refusals, refusal)}`,
};

export const notation: typeof en.notation = { line: 'riga', problems };
