import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { addDays, dateOfDay, type Day } from '../../src/engine/days';
import type { IconName } from '../../src/protocol/icons';
import { capitalise } from '../../src/text/language';
import { Icon } from '../shared/Icon';
import { classes } from '../shared/classes';
import { useKept } from '../shared/kept';
import { Dailies, type Standing } from './Dailies';
import { usePage } from './context';
import { addMonths, mondayOf, monthOf, weekOf, weeksAround } from './days';
import { MarkIcon } from './marks';
import { Panel } from './parts';
import './calendar.css';

const MARKS = ['helped', 'won', 'par', 'unfinished', 'puzzle'] as const;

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

interface DayProps extends Standing {
  readonly isTabStop: boolean;
  readonly onPress: () => void;
}

function DayButton({ day, deal, isSolved, isTabStop, onPress }: DayProps): JSX.Element {
  const { words, today } = usePage();
  const marks = [...(deal ? [deal] : []), ...(isSolved ? (['puzzle'] as const) : [])];
  const state =
    day > today ? words.notYet : marks.map((mark) => words.mark[mark]).join(', ') || words.notPlayed;
  const label = `${capitalise(words.date(dateOfDay(day), { dateStyle: 'full' }))}: ${state.toLowerCase()}`;
  return (
    <button
      type="button"
      class={classes('day', deal)}
      aria-label={label}
      title={label}
      aria-current={day === today ? 'date' : undefined}
      disabled={day > today}
      tabIndex={isTabStop ? 0 : -1}
      onClick={onPress}
    >
      {day % 100}
      <span class="marks">
        {marks.map((mark) => (
          <MarkIcon mark={mark} />
        ))}
      </span>
    </button>
  );
}

function Weekdays(): JSX.Element {
  const { words, today } = usePage();
  return (
    <tr>
      {weekOf(today).map((day) => (
        <th scope="col" abbr={words.date(dateOfDay(day), { weekday: 'long' })}>
          {words.date(dateOfDay(day), { weekday: 'short' })}
        </th>
      ))}
    </tr>
  );
}

export function Calendar({ standingOn }: { standingOn: (day: Day) => Standing }): JSX.Element {
  const { words, today } = usePage();
  // An object, so that pressing the chosen day draws again.
  const [chosen, setChosen] = useKept<{ day: Day } | undefined>('chosenDay', undefined);
  const choose = (day: Day): void => setChosen({ day });
  const cursor = Math.min(chosen?.day ?? today, today);
  const grid = useRef<HTMLTableElement>(null);
  const movedByKey = useRef(false);
  const choice = useRef<HTMLDivElement>(null);
  const [monthId, dayId] = [useId(), useId()];
  const wasPressed = useRef(false);

  useLayoutEffect(() => {
    if (movedByKey.current) grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    if (wasPressed.current) choice.current?.querySelector('button')?.focus();
    movedByKey.current = wasPressed.current = false;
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

  const turner = (months: 1 | -1, label: string, icon: IconName): JSX.Element => {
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
    <Panel title={words.calendar} kind="calendar">
      <div class="month">
        {turner(-1, words.previousMonth, 'chevron-left')}
        <h3 id={monthId} aria-live="polite">
          {capitalise(words.date(dateOfDay(cursor), { month: 'long', year: 'numeric' }))}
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
                <td aria-selected={day === cursor && !!chosen}>
                  {monthOf(day) === monthOf(cursor) && (
                    <DayButton
                      {...standingOn(day)}
                      isTabStop={day === cursor}
                      onPress={() => {
                        wasPressed.current = true;
                        choose(day);
                      }}
                    />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {chosen ? (
        <div class="choice" role="group" aria-labelledby={dayId} ref={choice}>
          <h3 id={dayId}>
            {capitalise(words.date(dateOfDay(cursor), { weekday: 'long', day: 'numeric', month: 'long' }))}
          </h3>
          <Dailies {...standingOn(cursor)} />
        </div>
      ) : (
        <p class="choice small-print">{words.chooseDay}</p>
      )}
      <ul class="legend">
        {MARKS.map((mark) => (
          <li>
            <MarkIcon mark={mark} />
            {words.mark[mark]}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
