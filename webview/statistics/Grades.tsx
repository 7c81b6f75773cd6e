import type { JSX } from 'preact';
import type { Statistics } from '../../src/statistics/statistics';
import { formatClock } from '../../src/text/clock';
import { usePage } from './context';
import { Figure, Meter, Panel } from './parts';
import './grades.css';

function Row({ tally }: { tally: Statistics['byGrade'][number] }): JSX.Element {
  const { words } = usePage();
  const { grade, played, won, helped, bestTimeMs, fewestMoves } = tally;
  return (
    <tr>
      <th scope="row">{words.grade[grade]}</th>
      <td class="rate">
        <div>
          <Meter share={won / played} />
          <span>{words.percent(won / played)}</span>
        </div>
      </td>
      {[played, won, helped].map((count) => (
        <td>{words.number(count)}</td>
      ))}
      <td>
        <Figure value={bestTimeMs} format={formatClock} />
      </td>
      <td>
        <Figure value={fewestMoves} format={words.number} />
      </td>
    </tr>
  );
}

export function Grades({ tallies }: { tallies: Statistics['byGrade'] }): JSX.Element {
  const { words } = usePage();
  const columns = ['difficulty', 'winRate', 'played', 'won', 'helped', 'bestTime', 'fewestMoves'] as const;
  return (
    <Panel title={words.byDifficulty} kind="grades">
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{words[column]}</th>
            ))}
          </tr>
        </thead>
        <tbody>{tallies.map((tally) => tally.played > 0 && <Row tally={tally} />)}</tbody>
      </table>
    </Panel>
  );
}
