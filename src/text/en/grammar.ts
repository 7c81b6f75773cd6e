import type { Card } from '../../engine/cards';
import { isFan, type Pile } from '../../engine/piles';
import { shortCard } from '../cards';
import { names } from './names';

/** "the 9♦", "fan 3", "the up foundation". */
export const the = (card: Card): string => `the ${shortCard(card)}`;
export const thePile = (pile: Pile): string =>
  isFan(pile) ? names.pile(pile) : `the ${names.direction(pile)} foundation`;
