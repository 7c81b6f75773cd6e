import type { JSX } from 'preact';
import type { StatisticsMessage } from '../../src/protocol/statistics';
import { Icon } from '../shared/Icon';
import { usePage } from './context';
import { Meter, Panel } from './parts';
import './grades.css';

export function Puzzles({ themes, practice, rating, names }: StatisticsMessage['puzzles']): JSX.Element {
  const { words, post } = usePage();
  return (
    <Panel
      title={words.puzzles}
      kind="grades puzzles"
      aside={<span class="key">{words.yourRating(rating)}</span>}
    >
      <table>
        <thead>
          <tr>
            {[words.theme, words.solved, words.firstTry].map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {themes.map(({ theme, tried, solved, clean }) => (
            <tr>
              <th scope="row">{theme === 'mistakes' ? words.ownMistakes : names[theme]}</th>
              <td>{words.number(solved)}</td>
              <td class="rate">
                <div>
                  <Meter share={clean / tried} />
                  <span>{words.share(clean, tried)}</span>
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <button
        type="button"
        class="secondary"
        onClick={() => post({ type: 'practise', theme: practice.theme })}
      >
        <Icon name="target" />
        {(practice.isWeak ? words.practise : words.tryNext)(names[practice.theme])}
      </button>
    </Panel>
  );
}
