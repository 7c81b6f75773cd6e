import { suitOf } from '../../engine/cards';
import type { Refusal } from '../../engine/rules';
import type { Phrases } from '../phrases';
import { il, sul } from './grammar';
import { names } from './names';

export const refusals: Phrases<Refusal> = {
  gameWon: () => 'la partita è già vinta',
  noRotations: () => 'non restano rotazioni',
  emptySource: () => 'un ventaglio svuotato non ha carte da muovere',
  samePile: () => 'la carta è già lì',
  closedFan: () => 'un ventaglio svuotato non accetta carte',
  foundationFinished: () => 'quella base è completa',
  fixedCard: ({ card }) => `${il(card)} apre la sua base e non si muove mai`,
  otherSuit: ({ card }) => `${il(card)} va solo su una base di ${names.suit(suitOf(card))}`,
  notNeeded: ({ card, needed }) => `a quella base serve ${il(needed)}, non ${il(card)}`,
  notNeighbour: ({ card, onto }) =>
    `${il(card)} non va ${sul(onto)}: un ventaglio accetta lo stesso seme, un valore sopra o sotto`,
};
