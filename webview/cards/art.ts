import type { Rank } from '../../src/engine/cards';
import type { Detail } from './metrics';

/** Each has an `art-` class in cards.css. */
type Paint = 'ink' | 'tone' | 'wash' | 'paper' | 'gold' | 'ink-line' | 'paper-line' | 'gold-line';
type Layer = [paint: Paint, path: string, transform?: string];

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0Z`;

const star = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}Z`;

const ARCH: Layer = ['wash', 'M9 128V75a41 41 0 0 1 82 0v53q0 4-4 4H13q-4 0-4-4Z'];
const MOON: Layer = ['gold', 'M47 44.1A39 39 0 1 0 88.9 86A31.5 31.5 0 1 1 47 44.1Z'];

const CROWN: Layer[] = [
  [
    'gold',
    'M37 63L33 47l9.5 7L50 42l7.5 12L67 47L63 63Z' +
      disc(33, 46, 1.8) +
      disc(50, 41, 1.8) +
      disc(67, 46, 1.8),
  ],
];

const KING: Layer[] = [ARCH, ...CROWN];

/** The pictures on aces and courts, by rank, back to front. The suit signs go on top. */
export const ART: Record<Detail, Record<Rank, Layer[]>> = {
  compact: { 1: [MOON], 11: [ARCH], 12: [ARCH], 13: KING },
  full: { 1: [MOON], 11: [ARCH], 12: [ARCH], 13: KING },
};
