import type { JSX } from 'preact';
import { Icon } from '../shared/Icon';
import { usePage } from './context';

const CARD_ANGLES = [-72, -48, -24, 0, 24, 48, 72];

export function Welcome(): JSX.Element {
  const { words, today, post } = usePage();
  return (
    <section class="panel welcome">
      <svg viewBox="-110 -104 220 112" aria-hidden="true">
        {CARD_ANGLES.map((angle) => (
          <rect x="-14" y="-100" width="28" height="39" rx="4" transform={`rotate(${angle})`} />
        ))}
        <path d="M 4 -42 A 21 21 0 1 0 21 -14 A 17 17 0 0 1 4 -42 Z" />
      </svg>
      <h2>{words.emptyTitle}</h2>
      <p>{words.emptyText}</p>
      <button type="button" class="primary" onClick={() => post({ type: 'daily', deal: today })}>
        <Icon name="calendar" />
        {words.playToday}
      </button>
    </section>
  );
}
