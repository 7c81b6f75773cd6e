import { faceOf, type Card, type Rank, type Suit } from '../../src/engine/cards';
import type { Detail } from './metrics';

export const suitId = (suit: Suit): string => `sprite-suit-${suit}`;
export const rankId = (rank: Rank): string => `sprite-rank-${rank}`;
export const artId = (rank: Rank, detail: Detail): string => `sprite-art-${detail}-${rank}`;
export const bodyId = (card: Card, detail: Detail): string => `sprite-body-${detail}-${faceOf(card)}`;
