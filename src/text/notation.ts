import type { Card } from '../engine/cards';
import { MAX_DEAL } from '../engine/deal';
import { FANS, type Pile } from '../engine/piles';
import { MAX_ROTATIONS, STANDARD_ROTATIONS } from '../engine/position';
import { MAX_BYTES, MAX_MOVES, type Label, type Problem } from '../notation/problem';
import { english, italian, type Catalog, type Language, type Numbers } from './language';
import { il, names, shortCard, sulPile, the, thePile } from './names';
import { describeRefusal } from './refusals';

type Phrases = { readonly [Reason in Problem['reason']]: (problem: Problem & { reason: Reason }) => string };

const MAX_QUOTED = 24;
const MAX_LISTED = 8;
const MEGABYTES = MAX_BYTES / 2 ** 20;

/** The user's text, short and on one line. It has no square brackets, which make links in a notification. */
function excerpt(text: string): string {
  const characters = [...text.slice(0, 4 * MAX_QUOTED).replace(/[\p{C}\p{Zl}\p{Zp}[\]]/gu, '')];
  return characters.slice(0, MAX_QUOTED).join('') + (characters.length > MAX_QUOTED ? '…' : '');
}

const quoted = (text: string): string => `"${excerpt(text)}"`;
const citato = (text: string): string => `«${excerpt(text)}»`;
const isFanLabel = (label: Label): boolean => /^\d/.test(label);
const distinct = (piles: readonly Pile[]): Pile[] => [...new Set(piles)];

function cardList(cards: readonly Card[], numbers: Numbers, more: (count: number) => string): string {
  if (cards.length <= MAX_LISTED) return numbers.list(cards.map(shortCard));
  const shown = MAX_LISTED - 2;
  return numbers.list([...cards.slice(0, shown).map(shortCard), more(cards.length - shown)]);
}

const areMissing = (cards: readonly Card[]): string =>
  cards.length === 1
    ? `${the(cards[0]!)} is missing`
    : `${cards.length} cards are missing: ${cardList(cards, english, (count) => `${count} more`)}`;

const mancano = (cards: readonly Card[]): string =>
  cards.length === 1
    ? `manca ${il(cards[0]!)}`
    : `mancano ${cards.length} carte: ${cardList(cards, italian, (count) => `altre ${count}`)}`;

const en: Phrases = {
  tooLarge: () => `the text is larger than the limit of ${MEGABYTES} MB`,
  tooManyMoves: () => `there are more moves than the limit of ${english.number(MAX_MOVES)}`,
  notText: () => 'this is not plain text; save the game as a .txt file',
  empty: () => 'the text is empty',
  noGame: () => 'no game was found: it needs a "deal:" line or a layout',
  twoGames: () => 'a second game starts here; give one game at a time',
  strayLine: ({ text }) => `${quoted(text)} needs a label, such as "rotations:", "1:" or "moves:"`,
  unknownLabel: ({ text }) =>
    `${quoted(text)} is not a label; the labels are deal, rotations, up, down, 1 to ${FANS.length} and moves`,
  noSuchFan: ({ text }) => `${quoted(text)} is not a fan; fans run from 1 to ${FANS.length}`,
  badDeal: ({ text }) =>
    `a deal is a whole number from 1 to ${english.number(MAX_DEAL)}, not ${quoted(text)}`,
  badRotations: ({ text }) => `rotations are a whole number from 0 to ${MAX_ROTATIONS}, not ${quoted(text)}`,
  notACard: ({ text }) =>
    `${quoted(text)} is not a card; write a rank (A 2-9 T J Q K), then a suit (C D H S)`,
  notAMove: ({ text }) => `${quoted(text)} is not a move; moves look like 3-UC, 12-5, DH-9 or R`,
  italianSuit: ({ text }) =>
    `${quoted(text)} seems to use Italian suit letters; write C for clubs, D for diamonds, H for hearts and S for spades`,
  italianRank: ({ text }) =>
    `${quoted(text)} seems to use Italian rank letters; write J for jack, Q for queen and K for king`,
  missingLine: ({ label }) =>
    label === 'rotations'
      ? `the "rotations:" line is missing; add how many are left, as in "rotations: ${STANDARD_ROTATIONS}"`
      : `the "${label}:" line is missing; add the top cards of the four ${label} foundations`,
  givenTwice: ({ label, firstLine }) =>
    `${isFanLabel(label) ? `fan ${label}` : `"${label}:"`} is given twice, first on line ${firstLine}`,
  suitTwice: ({ label, suit }) =>
    `"${label}:" gives ${names.en.suit(suit)} twice; it takes one top card a suit`,
  suitMissing: ({ label, suit }) => `"${label}:" gives no top card for ${names.en.suit(suit)}`,
  missingCards: ({ missing }) => areMissing(missing),
  shortFan: ({ fan, missing }) => `fan ${fan} is shorter than the others; ${areMissing(missing)}`,
  cutShort: ({ missing }) => `the layout stops here and may be cut short; ${areMissing(missing)}`,
  thirdCopy: ({ card, piles, missing }) =>
    `a third ${shortCard(card)}: the other two are on ${english.list(distinct(piles).map(thePile))}` +
    (missing.length > 0 ? `; ${areMissing(missing)}` : ''),
  illegalMove: ({ number, move, refusal }) =>
    `move ${english.number(number)} (${move}) is illegal: ${describeRefusal(refusal, 'en')}`,
};

const it: Phrases = {
  tooLarge: () => `il testo supera il limite di ${MEGABYTES} MB`,
  tooManyMoves: () => `le mosse superano il limite di ${italian.number(MAX_MOVES)}`,
  notText: () => 'non è testo semplice; salva la partita in un file .txt',
  empty: () => 'il testo è vuoto',
  noGame: () => 'nessuna partita trovata: serve una riga «deal:» o la disposizione delle carte',
  twoGames: () => 'qui comincia una seconda partita; inseriscine una alla volta',
  strayLine: ({ text }) => `a ${citato(text)} manca un'etichetta, come «rotations:», «1:» o «moves:»`,
  unknownLabel: ({ text }) =>
    `${citato(text)} non è un'etichetta; le etichette sono deal, rotations, up, down, da 1 a ${FANS.length} e moves`,
  noSuchFan: ({ text }) => `${citato(text)} non è un ventaglio; i ventagli vanno da 1 a ${FANS.length}`,
  badDeal: ({ text }) =>
    `dopo «deal:» serve un numero intero da 1 a ${italian.number(MAX_DEAL)}, non ${citato(text)}`,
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
    `in «${label}:» c'è più di una carta di ${names.it.suit(suit)}; ne serve una sola per seme`,
  suitMissing: ({ label, suit }) => `in «${label}:» manca la carta di ${names.it.suit(suit)}`,
  missingCards: ({ missing }) => mancano(missing),
  shortFan: ({ fan, missing }) => `il ventaglio ${fan} ha meno carte degli altri; ${mancano(missing)}`,
  cutShort: ({ missing }) => `la disposizione si ferma qui e forse è incompleta; ${mancano(missing)}`,
  thirdCopy: ({ card, piles, missing }) =>
    `${il(card)} compare una terza volta: le altre due copie sono ${italian.list(distinct(piles).map(sulPile))}` +
    (missing.length > 0 ? `; ${mancano(missing)}` : ''),
  illegalMove: ({ number, move, refusal }) =>
    `la mossa ${italian.number(number)} (${move}) non è valida: ${describeRefusal(refusal, 'it')}`,
};

const problems: Catalog<Phrases> = { en, it };
const LINE: Catalog<string> = { en: 'line', it: 'riga' };

/** A lower-case phrase on one line, such as "line 4: …", to stand after a colon or to be made a `sentence`. */
export function describeProblem(problem: Problem, language: Language): string {
  const cause = (problems[language][problem.reason] as (problem: Problem) => string)(problem);
  return problem.line === undefined ? cause : `${LINE[language]} ${problem.line}: ${cause}`;
}
