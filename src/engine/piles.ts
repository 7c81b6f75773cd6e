import { SUITS, type Suit } from './cards';

// prettier-ignore
export const FANS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12', '13', '14', '15', '16'] as const;
export type Fan = (typeof FANS)[number];
export type Foundation = `${'U' | 'D'}${Suit}`;
export type Pile = Fan | Foundation;

export const upOf = (suit: Suit): Foundation => `U${suit}`;
export const downOf = (suit: Suit): Foundation => `D${suit}`;
export const foundationsOf = (suit: Suit): [Foundation, Foundation] => [upOf(suit), downOf(suit)];

export const FOUNDATIONS: readonly Foundation[] = SUITS.flatMap(foundationsOf);
export const PILES: readonly Pile[] = [...FANS, ...FOUNDATIONS];

export const buildsUp = (pile: Pile): boolean => pile[0] === 'U';
export const isFoundation = (pile: Pile): pile is Foundation => pile[0] === 'U' || pile[0] === 'D';
export const isFan = (pile: Pile): pile is Fan => !isFoundation(pile);
export const suitOfFoundation = (foundation: Foundation): Suit => foundation[1] as Suit;

export const parsePile = (name: string): Pile | undefined => PILES.find((pile) => pile === name);

export const mapPiles = <T>(valueOf: (pile: Pile) => T): Record<Pile, T> =>
  Object.fromEntries(PILES.map((pile) => [pile, valueOf(pile)])) as Record<Pile, T>;
