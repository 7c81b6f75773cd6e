import type { JSX } from 'preact';
import type { IconName } from '../../src/protocol/icons';
import type { Statistics } from '../../src/statistics/statistics';
import { formatClock } from '../../src/text/clock';
import { Icon } from '../shared/Icon';
import { usePage } from './context';
import { Figure } from './parts';
import './overview.css';

const ARC = 'M 8 72 A 64 64 0 0 1 136 72';

interface TileProps {
  readonly icon: IconName;
  readonly label: string;
  readonly value?: number;
  readonly format?: (value: number) => string;
  readonly note?: string;
}

function Tile({ icon, label, value, format, note }: TileProps): JSX.Element {
  const { words } = usePage();
  return (
    <div class="tile">
      <dt>
        <Icon name={icon} />
        {label}
      </dt>
      <dd class="value">
        <Figure value={value} format={format ?? words.number} />
      </dd>
      {note && <dd class="note">{note}</dd>}
    </div>
  );
}

function WinRate({ played, won }: Pick<Statistics, 'played' | 'won'>): JSX.Element {
  const { words } = usePage();
  return (
    <div class="win-rate">
      <svg viewBox="0 0 144 80" aria-hidden="true">
        <path class="track" d={ARC} />
        <path class="filled" d={ARC} pathLength={1} stroke-dasharray={`${won / played} 2`} />
      </svg>
      <p>
        <strong>{words.percent(won / played)}</strong> {words.wonUnaided}
      </p>
    </div>
  );
}

export function Overview({ statistics }: { statistics: Statistics }): JSX.Element {
  const { words } = usePage();
  const { played, won, helped, streak, longestStreak, bestTimeMs, fewestMoves, par } = statistics;
  return (
    <section class="panel overview" aria-label={words.overview}>
      <WinRate played={played} won={won} />
      <dl>
        <Tile icon="layers" label={words.played} value={played} />
        <Tile icon="pass" label={words.won} value={won} />
        <Tile icon="lightbulb" label={words.helped} value={helped} />
        <Tile icon="check-all" label={words.streak} value={streak} />
        <Tile icon="star-empty" label={words.longestStreak} value={longestStreak} />
        <Tile icon="watch" label={words.bestTime} value={bestTimeMs} format={formatClock} />
        <Tile icon="arrow-swap" label={words.fewestMoves} value={fewestMoves} />
        <Tile
          icon="target"
          label={words.atPar}
          value={par.of > 0 ? par.made : undefined}
          note={par.of > 0 ? words.outOf(par.of) : undefined}
        />
      </dl>
    </section>
  );
}
