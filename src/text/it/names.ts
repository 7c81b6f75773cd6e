import { rankOf, suitOf } from '../../engine/cards';
import { buildsUp, isFan, suitOfFoundation } from '../../engine/piles';
import type * as en from '../en';

const RANKS = 'asso due tre quattro cinque sei sette otto nove dieci fante donna re'.split(' ');

export const names: typeof en.names = {
  rank: (rank) => RANKS[rank - 1]!,
  suit: (suit) => ({ C: 'fiori', D: 'quadri', H: 'cuori', S: 'picche' })[suit],
  card: (card) => `${names.rank(rankOf(card))} di ${names.suit(suitOf(card))}`,
  direction: (foundation) => (buildsUp(foundation) ? 'crescente' : 'decrescente'),
  pile: (pile) =>
    isFan(pile)
      ? `ventaglio ${pile}`
      : `base ${names.direction(pile)} di ${names.suit(suitOfFoundation(pile))}`,
};
