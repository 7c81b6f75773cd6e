import { parseCard, type Card } from '../engine/cards';
import { wordsOf, type Line } from './lines';
import { refuse, type TextReason } from './problem';

const SYMBOLS = '♣♦♥♠♧♢♡♤';
const SYMBOL = new RegExp(`[${SYMBOLS}]`, 'g');
const SPACE_BEFORE_SYMBOL = new RegExp(` (?=[${SYMBOLS}](?![\\dA-Z]))`, 'gi');

/** Upper case, with letters for suit symbols. */
export const inLetters = (word: string): string =>
  word.toUpperCase().replace(SYMBOL, (symbol) => 'CDHS'[SYMBOLS.indexOf(symbol) % 4]!);

/** One word may run several cards together: `8♣7♣`. */
function cardsInWord(word: string): Card[] | undefined {
  const names = inLetters(word).replace(/\.$/, '').replaceAll('10', 'T').match(/..?/gs);
  const cards = names?.map(parseCard);
  return cards?.every((card) => card !== undefined) ? cards : undefined;
}

/** Italian letters cannot be read as a courtesy: their C is hearts, and their D is a queen. */
function faultOf(word: string): TextReason {
  const name = inLetters(word);
  if (/^(?:10|[2-9ATJQKFDR])[QFP]$/.test(name)) return 'italianSuit';
  return /^[FDR][CDHS]$/.test(name) ? 'italianRank' : 'notACard';
}

const EMPTY = /^\(?(?:empty|vuoto)\)?$/i;

/** A dash between cards, or alone for an empty fan, says nothing. */
const cardWords = (text: string): string[] =>
  EMPTY.test(text) ? [] : wordsOf(text.replaceAll('-', ' ').replace(SPACE_BEFORE_SYMBOL, ''));

export function isMostlyCards(text: string): boolean {
  const words = cardWords(text);
  return 2 * words.filter((word) => cardsInWord(word)).length > words.length;
}

/** One card in letters, even repeated, may be a word or somebody's initials: "ah", "ahah", "JC". */
export const isMadeOfCards = (text: string): boolean =>
  /[\dATJQK][CDHS]|[^ -~]/i.test(text) &&
  !/^([ATJQK][CDHS])(?:,? ?\1)*\.?$/i.test(text) &&
  isMostlyCards(text);

export const readCards = ({ line, text }: Line): Card[] =>
  cardWords(text).flatMap((word) => cardsInWord(word) ?? refuse({ reason: faultOf(word), line, text: word }));
