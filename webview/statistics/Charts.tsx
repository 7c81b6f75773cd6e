import type { JSX } from 'preact';
import { CARD_COUNT } from '../../src/engine/cards';
import type { CardsHome } from '../../src/statistics/statistics';
import type { Trend } from '../../src/statistics/trend';
import { formatClock } from '../../src/text/clock';
import { classes } from '../shared/classes';
import { usePage } from './context';
import { Meter, Panel } from './parts';
import './charts.css';

/** Fewer bars leave a plot looking empty. */
export const FEWEST_BARS = 5;

/** The axis ends on an even number of minutes, so that its middle is a whole one. */
const AXIS_STEP_MS = 2 * 60_000;

interface PlotProps {
  readonly values: readonly number[];
  readonly top: number;
  readonly bottom?: number;
  /** Bars of this value get a dot. */
  readonly best: number;
  readonly format: (value: number) => string;
}

function Plot({ values, top, bottom = 0, best, format }: PlotProps): JSX.Element {
  const { words } = usePage();
  return (
    <div class="plot" role="img" aria-label={words.plotSummary(values.map(format).join(', '))}>
      <div class="scale">
        {[top, (top + bottom) / 2, bottom].map((value) => (
          <span>{format(value)}</span>
        ))}
      </div>
      <div class="bars">
        {values.map((value) => (
          <span
            class={classes('bar', value === best && 'best')}
            style={{ height: `${((value - bottom) / (top - bottom)) * 100}%` }}
            title={format(value)}
          />
        ))}
      </div>
      <div class="ends">
        <span>{words.older}</span>
        <span>
          {words.latest}: {format(values.at(-1)!)}
        </span>
      </div>
    </div>
  );
}

const Key = ({ text }: { text: string }): JSX.Element => <span class="key best">{text}</span>;

export function TimesChart({ timesMs }: { timesMs: readonly number[] }): JSX.Element {
  const { words } = usePage();
  const top = Math.max(1, Math.ceil(Math.max(...timesMs) / AXIS_STEP_MS)) * AXIS_STEP_MS;
  const fastest = Math.min(...timesMs);
  return (
    <Panel title={words.latestTimes} kind="chart" aside={<Key text={words.fastest(formatClock(fastest))} />}>
      <Plot values={timesMs} top={top} best={fastest} format={formatClock} />
    </Panel>
  );
}

const RATING_STEP = 200;

export function RatingChart({ ratings }: { ratings: readonly number[] }): JSX.Element {
  const { words } = usePage();
  const best = Math.max(...ratings);
  const top = Math.ceil(best / RATING_STEP) * RATING_STEP;
  const bottom = Math.floor((Math.min(...ratings) - 1) / RATING_STEP) * RATING_STEP;
  return (
    <Panel title={words.ratingOverTime} kind="chart rating" aside={<Key text={words.highest(best)} />}>
      <Plot values={ratings} top={top} bottom={bottom} best={best} format={String} />
    </Panel>
  );
}

function TrendLine({ games, latest, before, direction }: Trend): JSX.Element {
  const { words } = usePage();
  const wonAll = latest === CARD_COUNT && before === CARD_COUNT;
  return (
    <p class="trend">{wonAll ? words.wonAll(2 * games) : words.trend[direction](games, latest, before)}</p>
  );
}

export function HomeChart({ games, trend }: { games: readonly CardsHome[]; trend?: Trend }): JSX.Element {
  const { words } = usePage();
  if (games.length < FEWEST_BARS) {
    return (
      <Panel title={words.cardsHome} kind="home">
        <dl>
          {games.map(({ home, at }) => (
            <div>
              <dt>
                {words.date(at, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' })}
              </dt>
              <dd>
                <Meter share={home / CARD_COUNT} />
                <span>{words.share(home, CARD_COUNT)}</span>
              </dd>
            </div>
          ))}
        </dl>
      </Panel>
    );
  }
  const values = games.map(({ home }) => home);
  const best = Math.max(...values);
  const key = best === CARD_COUNT ? words.won : words.mostHome(best);
  return (
    <Panel title={words.cardsHome} kind="chart home" aside={<Key text={key} />}>
      <Plot values={values} top={CARD_COUNT} best={best} format={words.number} />
      {trend && <TrendLine {...trend} />}
    </Panel>
  );
}
