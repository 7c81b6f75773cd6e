import type { JSX } from 'preact';
import type { DailyMark } from '../../src/statistics/statistics';
import { Icon } from '../shared/Icon';
import './marks.css';

export type Mark = DailyMark | 'puzzle';

const RIBBON = 'M2.5 0h4L8 2.6 9.5 0h4l-3 4.4h-5z';

/** A ring, a disc and a star, so that the medals differ without their colours. */
const SHAPES = {
  helped: <circle cx="8" cy="10.4" r="4.3" class="ring" />,
  won: <circle cx="8" cy="10.4" r="5.2" />,
  par: <path d="m8 2.6 2.2 4.3 4.8.8-3.4 3.4.7 4.9L8 13.8 3.7 16l.7-4.9L1 7.7l4.8-.8z" />,
  puzzle: <path d="M2 5h3.2a2.2 2.2 0 1 1 3.6 0H12v3.2a2.2 2.2 0 1 1 0 3.6V15H2v-3.4a1.9 1.9 0 1 0 0-3.2z" />,
};

/** Decoration: whatever holds it says the same in words. */
export function MarkIcon({ mark }: { mark: Mark }): JSX.Element {
  if (mark === 'unfinished') return <Icon name="debug-pause" />;
  return (
    <svg class={`mark ${mark}`} viewBox="0 0 16 16" aria-hidden="true">
      {mark !== 'puzzle' && <path class="ribbon" d={RIBBON} />}
      {SHAPES[mark]}
    </svg>
  );
}
