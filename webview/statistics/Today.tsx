import type { JSX } from 'preact';
import type { DayStreak } from '../../src/statistics/days';
import { Icon } from '../shared/Icon';
import { classes } from '../shared/classes';
import { Dailies, type Standing } from './Dailies';
import { usePage } from './context';
import './today.css';

const CARD_ANGLES = [-72, -48, -24, 0, 24, 48, 72];

const Picture = (): JSX.Element => (
  <svg viewBox="-110 -104 220 112" aria-hidden="true">
    {CARD_ANGLES.map((angle) => (
      <rect x="-14" y="-100" width="28" height="39" rx="4" transform={`rotate(${angle})`} />
    ))}
    <path d="M 4 -42 A 21 21 0 1 0 21 -14 A 17 17 0 0 1 4 -42 Z" />
  </svg>
);

function Welcome(): JSX.Element {
  const { words } = usePage();
  return (
    <>
      <Picture />
      <h2>{words.emptyTitle}</h2>
      <p>{words.emptyText}</p>
    </>
  );
}

function Streak({ current, longest, hasToday }: DayStreak): JSX.Element {
  const { words } = usePage();
  const notes = [hasToday ? words.todayCounts : words.whatCounts];
  if (longest > Math.max(current, 1)) notes.push(words.longestDays(longest));
  return (
    <div class={classes('streak', hasToday && 'has-today')}>
      <Icon name="flame" />
      <div>
        <h2>{current > 0 ? words.daysInRow(current) : words.welcomeBack}</h2>
        <p>{notes.join(' ')}</p>
      </div>
    </div>
  );
}

export function Today({ days, standing }: { days: DayStreak; standing: Standing }): JSX.Element {
  const { words } = usePage();
  const isNew = days.longest === 0;
  return (
    <section class={classes('panel today', isNew && 'welcome')} aria-label={words.today}>
      {isNew ? <Welcome /> : <Streak {...days} />}
      <Dailies {...standing} />
    </section>
  );
}
