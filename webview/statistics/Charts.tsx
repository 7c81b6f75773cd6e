import type { JSX } from 'preact';
import { formatClock } from '../../src/text/clock';
import { Icon } from '../shared/Icon';
import { classes } from '../shared/classes';
import { usePage } from './context';
import { Meter, Panel } from './parts';
import './charts.css';

/** The axis ends on an even number of minutes, so that its middle is a whole one. */
const AXIS_STEP_MS = 2 * 60_000;

export function TimesChart({ timesMs }: { timesMs: readonly number[] }): JSX.Element {
  const { words } = usePage();
  if (timesMs.length === 0) {
    return (
      <Panel title={words.latestTimes} kind="times">
        <p class="placeholder">{words.noWins}</p>
      </Panel>
    );
  }
  const top = Math.max(1, Math.ceil(Math.max(...timesMs) / AXIS_STEP_MS)) * AXIS_STEP_MS;
  const fastest = Math.min(...timesMs);
  const key = (
    <span class="key">
      <Icon name="star-full" />
      {words.fastest(formatClock(fastest))}
    </span>
  );
  return (
    <Panel title={words.latestTimes} kind="times" aside={key}>
      <div class="plot" role="img" aria-label={words.timesSummary(timesMs.map(formatClock).join(', '))}>
        <div class="scale">
          {[top, top / 2, 0].map((ms) => (
            <span>{formatClock(ms)}</span>
          ))}
        </div>
        <div class="bars">
          {timesMs.map((ms) => (
            <span
              class={classes('bar', ms === fastest && 'fastest')}
              style={{ height: `${(ms / top) * 100}%` }}
              title={formatClock(ms)}
            >
              {ms === fastest && <Icon name="star-full" />}
            </span>
          ))}
        </div>
        <div class="ends">
          <span>{words.older}</span>
          <span>{words.latest}</span>
        </div>
      </div>
    </Panel>
  );
}

export function RotationsChart({ wins }: { wins: readonly number[] }): JSX.Element {
  const { words } = usePage();
  const most = Math.max(1, ...wins);
  return (
    <Panel title={words.rotationsUsed} kind="rotations">
      <dl>
        {wins.map((count, rotations) => (
          <div>
            <dt>{words.rotations(rotations)}</dt>
            <dd>
              <Meter share={count / most} />
              <span>{words.wins(count)}</span>
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
