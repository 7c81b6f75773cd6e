import type { Position } from '../engine/position';
import type { LessonId } from './ids';
import { positionFrom, type Layout } from './layout';

/** Each needs the idea of its lesson, and none that a later lesson teaches. */
const PRACTICE: Readonly<Record<LessonId, Layout>> = {
  basics: { fans: { 7: 'AD JS 2D', 8: '3D QS TS', 9: 'KS' }, up: '9S', down: '4D' },
  twoPlaces: { fans: { 7: 'AD 2D 3D', 8: '9D 7D 6D 8D 9D', 9: 'KD QD JD TD 4D 5D' }, up: '8D', down: 'TD' },
  kingAce: { fans: { 7: 'AH', 8: 'QC 2C AC', 9: 'KC 2H' }, up: 'JC', down: '3C 3H' },
  closingFan: { fans: { 7: 'AH', 8: 'JC QH KH', 9: 'JH KC QC' }, up: 'TC TH', down: '2H' },
  rotation: { fans: { 8: 'QH KH JH 2S', 9: '3S AS' }, up: 'TH', down: '4S', rotations: 1 },
  takeBack: { fans: { 7: 'AH 2H 3H 4H 5H 6H', 8: '7H 8H KH 9H', 9: 'QH TH 9H 8H JH' }, up: '7H', down: 'TH' },
  slide: { fans: { 7: 'AS 2S 3S 6S 5S 4S', 8: 'KS QS JS 8S 7S', 9: 'TS 9S' }, up: 'JS', down: 'QS' },
  anchor: { fans: { 8: 'TS AS', 9: 'JS QS KS' }, up: '9S', down: '2S', rotations: 1 },
};

/** The position that ends a lesson, which the player solves with no cue. */
export const practiceStart = (id: LessonId): Position => positionFrom(PRACTICE[id]);
