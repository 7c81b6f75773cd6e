import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dateOfDaily } from '../../src/engine/deal';
import type { Statistics } from '../../src/statistics/statistics';
import { capitalise } from '../../src/text/language';
import { Icon } from '../shared/Icon';
import { classes } from '../shared/classes';
import { usePage } from './context';
import { addDays, addMonths, mondayOf, monthOf, weekOf, weeksAround, type Day } from './days';
import { OutcomeIcon, Panel } from './parts';
import './calendar.css';

const MARKS = ['won', 'helped', 'unfinished'] as const;
type Mark = (typeof MARKS)[number];

const KEYS: Readonly<Record<string, (day: Day) => Day>> = {
  ArrowLeft: (day) => addDays(day, -1),
  ArrowRight: (day) => addDays(day, 1),
  ArrowUp: (day) => addDays(day, -7),
  ArrowDown: (day) => addDays(day, 7),
  Home: mondayOf,
  End: (day) => addDays(mondayOf(day), 6),
  PageUp: (day) => addMonths(day, -1),
  PageDown: (day) => addMonths(day, 1),
};

interface DayProps {
  readonly day: Day;
  readonly mark?: Mark;
  readonly isTabStop: boolean;
  readonly onFocus: () => void;
}

function DayButton({ day, mark, isTabStop, onFocus }: DayProps): JSX.Element {
  const { words, today, post } = usePage();
  const state = day > today ? words.notYet : mark ? words.outcome[mark] : words.notPlayed;
  const label = `${capitalise(words.date(dateOfDaily(day), { dateStyle: 'full' }))}: ${state.toLowerCase()}`;
  return (
    <button
      type="button"
      class={classes('day', mark)}
      aria-label={label}
      title={label}
      aria-current={day === today ? 'date' : undefined}
      disabled={day > today}
      tabIndex={isTabStop ? 0 : -1}
      onFocus={onFocus}
      onClick={() => post({ type: 'daily', deal: day })}
    >
      {day % 100}
      {mark && <OutcomeIcon outcome={mark} />}
    </button>
  );
}

function Weekdays(): JSX.Element {
  const { words, today } = usePage();
  return (
    <tr>
      {weekOf(today).map((day) => (
        <th scope="col" abbr={words.date(dateOfDaily(day), { weekday: 'long' })}>
          {words.date(dateOfDaily(day), { weekday: 'short' })}
        </th>
      ))}
    </tr>
  );
}

export function Calendar({ dailies }: Pick<Statistics, 'dailies'>): JSX.Element {
  const { words, today } = usePage();
  const [chosen, choose] = useState<Day>();
  const cursor = Math.min(chosen ?? today, today);
  const grid = useRef<HTMLTableElement>(null);
  const movedByKey = useRef(false);
  const monthId = useId();

  useLayoutEffect(() => {
    if (movedByKey.current) grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    movedByKey.current = false;
  });

  function onKeyDown(event: KeyboardEvent): void {
    const move = KEYS[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // Otherwise the webview passes the key on to the editor.
    event.stopPropagation();
    const next = Math.min(move(cursor), today);
    movedByKey.current = next !== cursor;
    choose(next);
  }

  const turner = (months: 1 | -1, label: string, icon: string): JSX.Element => {
    const target = addMonths(cursor, months);
    const isOff = monthOf(target) > monthOf(today);
    return (
      <button
        type="button"
        aria-label={label}
        title={label}
        aria-disabled={isOff}
        onClick={() => isOff || choose(target)}
      >
        <Icon name={icon} />
      </button>
    );
  };

  return (
    <Panel title={words.dailyDeals} kind="calendar">
      <div class="month">
        {turner(-1, words.previousMonth, 'chevron-left')}
        <h3 id={monthId} aria-live="polite">
          {capitalise(words.date(dateOfDaily(cursor), { month: 'long', year: 'numeric' }))}
        </h3>
        {turner(1, words.nextMonth, 'chevron-right')}
      </div>
      <table role="grid" aria-labelledby={monthId} ref={grid} onKeyDown={onKeyDown}>
        <thead>
          <Weekdays />
        </thead>
        <tbody>
          {weeksAround(cursor).map((week) => (
            <tr>
              {week.map((day) => (
                <td>
                  {monthOf(day) === monthOf(cursor) && (
                    <DayButton
                      day={day}
                      mark={dailies[day]}
                      isTabStop={day === cursor}
                      onFocus={() => choose(day)}
                    />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul class="legend">
        {MARKS.map((mark) => (
          <li>
            <OutcomeIcon outcome={mark} />
            {words.outcome[mark]}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
