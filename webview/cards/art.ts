import { ACE, KING, type Rank } from '../../src/engine/cards';
import { CAP, CROWN, DIADEM, JACK_FIGURE, KING_FIGURE, QUEEN_FIGURE } from './courts';
import { JACK, QUEEN } from './layouts';
import type { Picture } from './metrics';
import { disc, star, transformed, type Layer } from './shapes';

const ARCH: Layer = ['wash', 'M9 128V75a41 41 0 0 1 82 0v53q0 4-4 4H13q-4 0-4-4Z'];
const NIGHT: Layer[] = [
  ARCH,
  [
    'gold',
    star(21, 72, 3.5) + star(79, 78, 2.6) + disc(17, 84, 0.8) + disc(25.5, 59, 0.8) + disc(81, 66, 0.8),
  ],
];

const COMPACT_ACE: Layer[] = [['gold', 'M48 42A40 40 0 1 0 89.5 88.5A33.5 33.5 0 1 1 48 42Z']];

/** Long and short rays in turn, round the ace's disc. */
const RAYS = Array.from({ length: 48 }, (_, index) => {
  const angle = (index * Math.PI) / 24;
  const at = (radius: number): string => `${50 + radius * Math.sin(angle)} ${81 - radius * Math.cos(angle)}`;
  return `M${at(39)}L${at(index % 2 ? 40 : 43)}`;
}).join('');

const FULL_ACE: Layer[] = [
  ['gold-line', RAYS],
  ['wash', disc(50, 81, 36)],
  ['gold', 'M44 45.5A36 36 0 1 0 85.5 87A30.6 30.6 0 1 1 44 45.5Z'],
  ['paper', star(30.2, 100.8, 3.8) + disc(22, 89.5, 1) + disc(41.5, 109, 1)],
];

/** At small sizes a court card is its suit sign wearing the figure's headgear. */
const emblem = (headgear: Layer[]): Layer[] => [
  ARCH,
  ...transformed(headgear, 'translate(-25 -17) scale(1.5)'),
];

/** The pictures on aces and courts, by rank, back to front. The suit signs go on top. */
export const ART: Record<Picture, Record<Rank, Layer[]>> = {
  compact: { [ACE]: COMPACT_ACE, [JACK]: emblem(CAP), [QUEEN]: emblem(DIADEM), [KING]: emblem(CROWN) },
  full: {
    [ACE]: FULL_ACE,
    [JACK]: [...NIGHT, ...JACK_FIGURE],
    [QUEEN]: [...NIGHT, ...QUEEN_FIGURE],
    [KING]: [...NIGHT, ...KING_FIGURE],
  },
};
