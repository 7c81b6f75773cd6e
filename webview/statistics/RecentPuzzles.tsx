import type { JSX } from 'preact';
import type { StatisticsMessage } from '../../src/protocol/statistics';
import { Icon } from '../shared/Icon';
import { usePage } from './context';
import { OutcomeIcon, Panel } from './parts';
import './recent.css';

export function RecentPuzzles({ recent, names }: StatisticsMessage['puzzles']): JSX.Element {
  const { words, post } = usePage();
  return (
    <Panel title={words.recentPuzzles} kind="recent-puzzles">
      <ol>
        {recent.map(({ number, theme, rating, outcome }) => (
          <li key={number}>
            <OutcomeIcon outcome={outcome} />
            <div class="about">
              <h3>{words.puzzle(number)}</h3>
              <p>
                <span>{words.puzzleOutcome[outcome]}</span> <span>{names[theme]}</span>{' '}
                <span>{words.rated(rating)}</span>
              </p>
            </div>
            <div class="actions">
              <button
                type="button"
                aria-label={`${words.action.replay}: ${words.puzzle(number)}`}
                onClick={() => post({ type: 'replayPuzzle', number })}
              >
                <Icon name="debug-restart" />
                {words.action.replay}
              </button>
            </div>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
