import type { Rank } from '../engine/cards';
import { ROTATE, type Move } from '../engine/moves';
import type { CueName } from '../text/lessons';
import type { LessonId } from './ids';
import type { Layout } from './layout';

/** What to say in the position that `after` leads to, however the player came there. */
interface Cue<Id extends LessonId> {
  readonly after: readonly Move[];
  readonly say: CueName<Id>;
  /** The move to point at. A cue without one explains a wrong turn. */
  readonly next?: Move;
  /** The player is to find the move, so only its card is pointed at. */
  readonly isQuestion?: boolean;
}

export interface Script<Id extends LessonId> extends Layout {
  readonly cues: readonly Cue<Id>[];
  /** Ends the lesson before the win, where the idea takes too many cards to play them all. */
  readonly goal?: readonly Move[];
}

/** A cue for each move of a line that begins after `lead`. */
const along = <Id extends LessonId>(line: [Move, CueName<Id>][], lead: Move[] = []): Cue<Id>[] =>
  line.map(([next, say], i) => ({ after: [...lead, ...line.slice(0, i).map(([move]) => move)], say, next }));

/** From 6|7 to the meeting point with `point` on the up foundation. */
const heartsTo = (point: Rank): Move[] =>
  new Array<Move>(Math.abs(point - 6)).fill(point < 6 ? 'UH-DH' : 'DH-UH');

export const SCRIPTS: { readonly [Id in LessonId]: () => Script<Id> } = {
  basics: () => ({
    fans: { 7: '9H TH JH', 8: '8H QH', 9: 'KH AS 7H' },
    up: '6H',
    down: '2S',
    cues: [
      ...along<'basics'>([
        ['9-UH', 'up'],
        ['9-DS', 'down'],
        ['8-9', 'park'],
        ['8-UH', 'doubleClick'],
        ['7-9', 'run'],
        ['7-9', 'oneByOne'],
        ['7-UH', 'chain'],
      ]),
      { after: ['9-UH', '9-DS', '8-9', '8-UH', '7-9', '7-9', '7-9'], say: 'chain', next: '9-UH' },
      { after: ['9-UH', '9-DS', '9-8'], say: 'wrongWay' },
    ],
  }),

  twoPlaces: () => ({
    fans: { 8: '9C 8C 7C', 9: 'AC 2C 3C 4C 5C 6C 7C KC QC JC TC' },
    up: '6C',
    down: '8C',
    cues: [
      { after: [], say: 'choose', next: '8-UC', isQuestion: true },
      ...along<'twoPlaces'>(
        [
          ['8-UC', 'follows'],
          ['8-UC', 'followsToo'],
        ],
        ['8-UC'],
      ),
      { after: ['8-DC'], say: 'wentDown' },
    ],
    goal: ['8-UC', '8-UC', '8-UC'],
  }),

  kingAce: () => ({
    fans: { 8: '2D QD KD', 9: 'AD' },
    up: 'JD',
    down: '3D',
    cues: [
      ...along<'kingAce'>([
        ['8-9', 'link'],
        ['8-UD', 'freed'],
      ]),
      { after: ['9-8'], say: 'wrongWay' },
    ],
  }),

  closingFan: () => ({
    fans: { 8: 'KS', 9: '2S AS' },
    up: 'QS',
    down: '3S',
    cues: [
      ...along<'closingFan'>([
        ['9-8', 'wait'],
        ['9-DS', 'freed'],
      ]),
      { after: ['8-US'], say: 'closed' },
      { after: ['8-9'], say: 'closed' },
    ],
  }),

  rotation: () => ({
    fans: { 8: 'JC KC QC TC', 9: '3D AD 2D' },
    up: '9C',
    down: '4D',
    rotations: 1,
    cues: [
      ...along<'rotation'>([
        ['8-UC', 'preview'],
        [ROTATE, 'rotate'],
        ['8-UC', 'risen'],
        ['9-DD', 'risenToo'],
      ]),
      { after: ['8-UC', ROTATE, '9-DD'], say: 'risen', next: '8-UC' },
      { after: [ROTATE], say: 'tooSoon' },
    ],
    goal: ['8-UC', ROTATE, '8-UC', '9-DD'],
  }),

  takeBack: () => ({
    fans: { 8: 'AS 2S 3S 7S 5S 6S 7S 4S', 9: 'KS QS JS TS 9S 8S 6S' },
    up: '5S',
    down: '8S',
    cues: [
      ...along<'takeBack'>([
        ['US-9', 'back'],
        ['8-9', 'park'],
        ['8-DS', 'freed'],
      ]),
      { after: ['9-US'], say: 'wentUp' },
    ],
    goal: ['US-9', '8-9', '8-DS'],
  }),

  slide: () => ({
    fans: { 8: '5H 6H 7H 8H 9H JH TH', 9: 'KH QH AH 2H 3H 4H' },
    up: '6H',
    down: '7H',
    cues: [
      { after: [], say: 'transfer', next: 'DH-UH' },
      ...[1, 2, 3, 4, 5, 7, 8, 11, 12].map((point): Cue<'slide'> => ({
        after: heartsTo(point),
        say: 'slide',
        next: point < 9 ? 'DH-UH' : 'UH-DH',
      })),
      { after: heartsTo(10), say: 'fits', next: '8-DH' },
      ...along<'slide'>(
        [
          ['8-UH', 'fits'],
          ['8-UH', 'follows'],
        ],
        heartsTo(9),
      ),
    ],
    goal: [...heartsTo(9), '8-UH', '8-UH'],
  }),

  anchor: () => ({
    fans: { 8: '4H KH', 9: '3H 2H AH' },
    up: 'QH',
    down: '5H',
    rotations: 1,
    cues: [
      ...along<'anchor'>([
        [ROTATE, 'none'],
        ['8-DH', 'made'],
        ['9-DH', 'leave'],
        ['9-8', 'park'],
        ['9-DH', 'freed'],
      ]),
      { after: ['8-UH'], say: 'tooSoon' },
      { after: [ROTATE, '8-DH', '8-UH'], say: 'moved' },
      { after: [ROTATE, '8-DH', '9-DH', '8-UH'], say: 'moved' },
      { after: [ROTATE, '8-DH', '9-DH', '8-9'], say: 'moved' },
    ],
    goal: [ROTATE, '8-DH', '9-DH', '9-8', '9-DH'],
  }),
};
