import type { JSX } from 'preact';
import type { StatisticsMessage } from '../../src/protocol/statistics';
import { Icon } from '../shared/Icon';
import { Calendar } from './Calendar';
import { RotationsChart, TimesChart } from './Charts';
import { Grades } from './Grades';
import { Overview } from './Overview';
import { RecentGames } from './RecentGames';
import { Welcome } from './Welcome';
import { usePage } from './context';
import './page.css';

export function Page(message: StatisticsMessage): JSX.Element {
  const { statistics, keptCount, lastReset, isIncomplete } = message;
  const { words, post } = usePage();
  const hasFigures = statistics.played > 0;
  const hasRecent = statistics.recent.length > 0;
  return (
    <main>
      <header>
        <h1>{words.title}</h1>
        {lastReset !== undefined && (
          <button
            type="button"
            class="secondary"
            title={words.undoResetHint}
            onClick={() => post({ type: 'undoReset', reset: lastReset })}
          >
            <Icon name="discard" />
            {words.undoReset}
          </button>
        )}
        {(hasFigures || hasRecent) && (
          <button type="button" class="secondary" onClick={() => post({ type: 'reset' })}>
            <Icon name="clear-all" />
            {words.reset}
          </button>
        )}
      </header>
      {isIncomplete && (
        <p class="panel warning" role="status">
          <Icon name="warning" />
          {words.incomplete}
        </p>
      )}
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
      {keptCount > 0 && <RecentGames {...message} />}
      {hasFigures && <p class="small-print">{words.smallPrint}</p>}
    </main>
  );
}
