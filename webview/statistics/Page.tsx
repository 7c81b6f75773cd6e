import type { JSX } from 'preact';
import type { Statistics } from '../../src/statistics/statistics';
import { Icon } from '../shared/Icon';
import { Calendar } from './Calendar';
import { RotationsChart, TimesChart } from './Charts';
import { Grades } from './Grades';
import { Overview } from './Overview';
import { RecentGames } from './RecentGames';
import { Welcome } from './Welcome';
import { usePage } from './context';
import './page.css';

export function Page({ statistics }: { statistics: Statistics }): JSX.Element {
  const { words, post } = usePage();
  const hasFigures = statistics.played > 0;
  const hasRecent = statistics.recent.length > 0;
  return (
    <main>
      <header>
        <h1>{words.title}</h1>
        {(hasFigures || hasRecent) && (
          <button type="button" class="secondary" onClick={() => post({ type: 'reset' })}>
            <Icon name="discard" />
            {words.reset}
          </button>
        )}
      </header>
      {hasFigures && <Overview statistics={statistics} />}
      <div class="columns">
        {hasFigures ? (
          <div class="stack">
            <TimesChart timesMs={statistics.latestTimesMs} />
            <RotationsChart wins={statistics.winsByRotations} />
          </div>
        ) : (
          <Welcome />
        )}
        <Calendar dailies={statistics.dailies} />
      </div>
      {hasFigures && <Grades tallies={statistics.byGrade} />}
      {hasRecent && <RecentGames games={statistics.recent} />}
      {hasFigures && <p class="small-print">{words.smallPrint}</p>}
    </main>
  );
}
