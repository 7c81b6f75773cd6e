import { suitOf } from '../engine/cards';
import type { Refusal } from '../engine/rules';
import type { Catalog, Language } from './language';
import { il, names, sul, the } from './names';

type Phrases = { readonly [Reason in Refusal['reason']]: (refusal: Refusal & { reason: Reason }) => string };

const en: Phrases = {
  gameWon: () => 'the game is already won',
  noRotations: () => 'no rotations are left',
  emptySource: () => 'an emptied fan has no card to move',
  samePile: () => 'the card is already there',
  closedFan: () => 'an emptied fan takes no cards',
  foundationFinished: () => 'that foundation is finished',
  fixedCard: ({ card }) => `${the(card)} starts its foundation and never moves`,
  otherSuit: ({ card }) => `${the(card)} goes only on a ${names.en.suit(suitOf(card))} foundation`,
  notNeeded: ({ card, needed }) => `that foundation needs ${the(needed)}, not ${the(card)}`,
  notNeighbour: ({ card, onto }) =>
    `${the(card)} does not go on ${the(onto)}: a fan takes the same suit, one rank higher or lower`,
};

const it: Phrases = {
  gameWon: () => 'la partita è già vinta',
  noRotations: () => 'non restano rotazioni',
  emptySource: () => 'un ventaglio svuotato non ha carte da muovere',
  samePile: () => 'la carta è già lì',
  closedFan: () => 'un ventaglio svuotato non accetta carte',
  foundationFinished: () => 'quella base è completa',
  fixedCard: ({ card }) => `${il(card)} apre la sua base e non si muove mai`,
  otherSuit: ({ card }) => `${il(card)} va solo su una base di ${names.it.suit(suitOf(card))}`,
  notNeeded: ({ card, needed }) => `a quella base serve ${il(needed)}, non ${il(card)}`,
  notNeighbour: ({ card, onto }) =>
    `${il(card)} non va ${sul(onto)}: un ventaglio accetta lo stesso seme, un valore sopra o sotto`,
};

export const refusals: Catalog<Phrases> = { en, it };

/** A lower-case phrase, to stand after a colon or to be made a `sentence`. */
export const describeRefusal = (refusal: Refusal, language: Language): string =>
  (refusals[language][refusal.reason] as (refusal: Refusal) => string)(refusal);
