import type { JSX } from 'preact';
import { CARD_COUNT } from '../../src/engine/cards';
import { dateOfDay } from '../../src/engine/days';
import type { StatisticsMessage } from '../../src/protocol/statistics';
import type { RecentGame } from '../../src/statistics/statistics';
import { formatClock } from '../../src/text/clock';
import type { StatisticsWords } from '../../src/text/statistics';
import { Icon } from '../shared/Icon';
import { usePage } from './context';
import { OutcomeIcon, Panel } from './parts';
import './recent.css';

const SHOWN_AT_FIRST = 5;
const ACTION_ICONS = { resume: 'play', replay: 'debug-restart', review: 'history' } as const;

function nameOf({ origin, deal }: RecentGame, words: StatisticsWords): string {
  if (origin === 'imported' || deal === undefined) return words.imported;
  return origin === 'daily'
    ? words.daily(words.date(dateOfDay(deal), { dateStyle: 'medium' }))
    : words.deal(deal);
}

function factsOf(game: RecentGame, words: StatisticsWords): string[] {
  const isWon = game.outcome !== 'unfinished';
  return [
    game.isFork ? words.fork : words.outcome[game.outcome],
    formatClock(game.elapsedMs),
    words.moves(game.moves),
    isWon && !game.isFork ? words.rotations(game.rotations) : words.home(game.home),
    words.date(game.at, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' }),
  ];
}

function Row({ game }: { game: RecentGame }): JSX.Element {
  const { words, post } = usePage();
  const name = nameOf(game, words);
  const action = (type: keyof typeof ACTION_ICONS): JSX.Element => (
    <button
      type="button"
      class={type === 'resume' ? 'secondary' : undefined}
      aria-label={`${words.action[type]}: ${name}${game.isFork ? `. ${words.fork}` : ''}`}
      title={words.actionHint[type]}
      onClick={() => post({ type, id: game.id })}
    >
      <Icon name={ACTION_ICONS[type]} />
      {words.action[type]}
    </button>
  );
  return (
    <li>
      {game.isFork ? <Icon name="git-branch" /> : <OutcomeIcon outcome={game.outcome} />}
      <div class="about">
        <h3>
          {name} {game.difficulty && <span class="tag">{words.grade[game.difficulty]}</span>}
        </h3>
        <p>
          {factsOf(game, words).map((fact) => (
            <>
              <span>{fact}</span>{' '}
            </>
          ))}
        </p>
      </div>
      <div class="actions">
        {game.home < CARD_COUNT && action('resume')}
        {game.moves + game.rotations > 0 && !game.isAtPar && action('review')}
        {action('replay')}
      </div>
    </li>
  );
}

export function RecentGames({ statistics, allGames, keptCount, limits }: StatisticsMessage): JSX.Element {
  const { words, post } = usePage();
  const games = allGames ?? statistics.recent.slice(0, SHOWN_AT_FIRST);
  const more = keptCount - games.length;
  const toggle = (allGames || more > 0) && (
    <button type="button" aria-expanded={!!allGames} onClick={() => post({ type: 'list', all: !allGames })}>
      {allGames ? words.showFewer : words.showAll(keptCount)}
      <Icon name={allGames ? 'chevron-up' : 'chevron-down'} />
    </button>
  );
  return (
    <Panel title={allGames ? words.savedGames : words.recentGames} kind="recent" aside={toggle}>
      {allGames && more > 0 && (
        <p class="warning" role="status">
          <Icon name="warning" />
          {words.unreadableGames(more)}
        </p>
      )}
      <ol>
        {games.map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </ol>
      {allGames && (
        <p class="small-print">{words.limits(limits.played, limits.daily, limits.dealt, limits.fork)}</p>
      )}
    </Panel>
  );
}
