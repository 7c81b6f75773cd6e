import type { JSX } from 'preact';
import type { DailyMark } from '../../src/statistics/statistics';
import { Icon } from '../shared/Icon';
import { usePage } from './context';
import type { Day } from '../../src/engine/days';
import { MarkIcon } from './marks';
import './dailies.css';

/** What a day's deal and puzzle have come to. */
export interface Standing {
  readonly day: Day;
  readonly deal?: DailyMark;
  readonly isSolved: boolean;
}

/** The buttons that open a day's deal and its puzzle. */
export function Dailies({ day, deal, isSolved }: Standing): JSX.Element {
  const { words, today, post } = usePage();
  const names = day === today ? words.ofToday : words.ofDay;
  return (
    <div class="dailies">
      <button type="button" class="secondary" onClick={() => post({ type: 'daily', deal: day })}>
        {deal ? <MarkIcon mark={deal} /> : <Icon name="play" />}
        <span>
          <strong>{names.deal}</strong> {deal ? words.mark[deal] : words.toPlay}
        </span>
      </button>
      <button type="button" class="secondary" onClick={() => post({ type: 'dailyPuzzle', date: day })}>
        {isSolved ? <MarkIcon mark="puzzle" /> : <Icon name="play" />}
        <span>
          <strong>{names.puzzle}</strong> {isSolved ? words.isSolved : words.toSolve}
        </span>
      </button>
    </div>
  );
}
