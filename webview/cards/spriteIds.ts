import { faceOf, type Card, type Rank, type Suit } from '../../src/engine/cards';
import type { Picture } from './metrics';

export const suitId = (suit: Suit): string => `sprite-suit-${suit}`;
export const rankId = (rank: Rank): string => `sprite-rank-${rank}`;
export const artId = (rank: Rank, picture: Picture): string => `sprite-art-${picture}-${rank}`;
export const bodyId = (card: Card, picture: Picture): string => `sprite-body-${picture}-${faceOf(card)}`;
