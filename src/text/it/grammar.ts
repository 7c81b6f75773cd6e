import { ACE, rankOf, type Card, type Rank } from '../../engine/cards';
import type { Day } from '../../engine/days';
import { isFan, type Pile } from '../../engine/piles';
import { shortCard } from '../cards';
import { dayOf } from '../formats';
import { names } from './names';

const QUEEN: Rank = 12;

/** Italian articles follow the rank as it is said: l'asso, l'otto, la donna, il re. */
const withArticle =
  (masculine: string, elided: string, feminine: string) =>
  (card: Card): string => {
    const rank = rankOf(card);
    if (rank === ACE || rank === 8) return `${elided}'${shortCard(card)}`;
    return `${rank === QUEEN ? feminine : masculine} ${shortCard(card)}`;
  };
export const il = withArticle('il', 'l', 'la');
export const sul = withArticle('sul', 'sull', 'sulla');
export const al = withArticle('al', 'all', 'alla');

/** "del 7 ott", but "dell'8 ott": uno, otto and undici begin with a vowel. */
export const delDay = (day: Day): string =>
  `${[1, 8, 11].includes(day % 100) ? "dell'" : 'del '}${dayOf(day, 'it')}`;

const pileWithArticle =
  (masculine: string, feminine: string) =>
  (pile: Pile): string =>
    isFan(pile) ? `${masculine} ${names.pile(pile)}` : `${feminine} base ${names.direction(pile)}`;
export const sulPile = pileWithArticle('sul', 'sulla');
export const dalPile = pileWithArticle('dal', 'dalla');
