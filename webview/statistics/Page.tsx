import type { JSX } from 'preact';
import type { StatisticsMessage } from '../../src/protocol/statistics';
import { Icon } from '../shared/Icon';
import { useKeptScroll } from '../shared/kept';
import { Calendar } from './Calendar';
import { FEWEST_BARS, HomeChart, RatingChart, TimesChart } from './Charts';
import type { Standing } from './Dailies';
import { Grades } from './Grades';
import { Overview } from './Overview';
import { Puzzles } from './Puzzles';
import { RecentGames } from './RecentGames';
import { RecentPuzzles } from './RecentPuzzles';
import { Today } from './Today';
import { usePage } from './context';
import { Fold } from './parts';
import './page.css';

export function Page(message: StatisticsMessage): JSX.Element {
  const { statistics, days, puzzles, today, keptCount, lastReset, isIncomplete } = message;
  const { words, post } = usePage();
  useKeptScroll();
  const canReset = statistics.played + statistics.recent.length + puzzles.themes.length > 0;
  const { latestHome, latestTimesMs } = statistics;
  // Rates and records say nothing before the first unaided win.
  const hasWon = statistics.won > 0;
  const standingOn = (day: number): Standing => ({
    day,
    deal: statistics.dailies[day],
    isSolved: puzzles.dailies.includes(day),
  });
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
      </header>
      {isIncomplete && (
        <p class="panel warning" role="status">
          <Icon name="warning" />
          {words.incomplete}
        </p>
      )}
      <div class="columns">
        <Today days={days} standing={standingOn(today)} />
        {latestHome.length > 0 && <HomeChart games={latestHome} trend={statistics.trend} />}
      </div>
      {keptCount > 0 && <RecentGames {...message} />}
      <Fold title={words.pastDays} kind="days">
        <Calendar standingOn={standingOn} />
      </Fold>
      {puzzles.themes.length > 0 && (
        <Fold title={words.puzzleProgress} kind="puzzles" beginsOpen={keptCount === 0}>
          {puzzles.ratings.length >= FEWEST_BARS && <RatingChart ratings={puzzles.ratings} />}
          <Puzzles {...puzzles} />
          {puzzles.recent.length > 0 && <RecentPuzzles {...puzzles} />}
        </Fold>
      )}
      {hasWon && (
        <Fold title={words.records} kind="records">
          <Overview statistics={statistics} />
          <Grades tallies={statistics.byGrade} />
          {latestTimesMs.length >= FEWEST_BARS && <TimesChart timesMs={latestTimesMs} />}
          <p class="small-print">{words.smallPrint}</p>
        </Fold>
      )}
      <footer>
        <button type="button" class="secondary" onClick={() => post({ type: 'backUp' })}>
          <Icon name="save" />
          {words.backUp}
        </button>
        <button type="button" class="secondary" onClick={() => post({ type: 'restore' })}>
          <Icon name="folder-opened" />
          {words.restore}
        </button>
        {canReset && (
          <button type="button" class="secondary" onClick={() => post({ type: 'reset' })}>
            <Icon name="clear-all" />
            {words.reset}
          </button>
        )}
      </footer>
    </main>
  );
}
