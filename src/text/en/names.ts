import { rankOf, suitOf, type Card, type Rank, type Suit } from '../../engine/cards';
import { buildsUp, isFan, suitOfFoundation, type Foundation, type Pile } from '../../engine/piles';

const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');

export const names = {
  rank: (rank: Rank): string => RANKS[rank - 1]!,
  suit: (suit: Suit): string => ({ C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' })[suit],
  card: (card: Card): string => `${names.rank(rankOf(card))} of ${names.suit(suitOf(card))}`,
  direction: (foundation: Foundation): string => (buildsUp(foundation) ? 'up' : 'down'),
  pile: (pile: Pile): string =>
    isFan(pile) ? `fan ${pile}` : `${names.suit(suitOfFoundation(pile))} ${names.direction(pile)} foundation`,
};
