import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { DealView } from '../../src/protocol/snapshot';
import { formatClock } from '../../src/text/clock';
import { dealWords } from '../../src/text/deals';
import { tableWords } from '../../src/text/table';
import { Icon } from '../shared/Icon';
import { nameOfDeal } from './deal-name';
import type { Scene } from './scene';

/** The host owns the time; between snapshots the page only counts on from it. */
function Clock({ deal, label }: { deal: DealView; label: string }): JSX.Element {
  const receivedAt = useMemo(() => performance.now(), [deal]);
  const [, tick] = useState(0);
  const elapsed = deal.elapsedMs + (deal.clockRunning ? performance.now() - receivedAt : 0);
  useEffect(() => {
    if (!deal.clockRunning) return undefined;
    const timer = setTimeout(() => tick((count) => count + 1), 1000 - (elapsed % 1000));
    return () => clearTimeout(timer);
  });
  return (
    <span class="clock" role="timer" aria-label={label}>
      {formatClock(elapsed)}
    </span>
  );
}

const VERDICT_ICONS = { winnable: 'pass', lost: 'error', unknown: 'question', checking: 'ellipsis' } as const;

function DealFacts({ scene, deal }: { scene: Scene; deal: DealView }): JSX.Element {
  const words = tableWords[scene.language];
  const { number, origin, rating, badge, isPractice } = deal;
  const [label, detail] =
    origin === 'imported' && number !== undefined
      ? [words.importedLabel, words.importedDetail]
      : isPractice
        ? [words.practice, words.practiceDetail]
        : [badge && words.kind[badge], badge && words.kindDetail[badge]];
  const labels = [label, rating.difficulty && dealWords[scene.language].difficulty[rating.difficulty]].filter(
    Boolean,
  );
  return (
    <>
      <span class="deal-number">{nameOfDeal(deal, scene.language)}</span>
      {labels.length > 0 && (
        <span class="badge" title={detail}>
          {labels.join(' · ')}
        </span>
      )}
      {rating.par !== undefined && (
        <span class="par" title={words.parDetail}>
          {(badge === 'winnable' ? words.canBeWonWith : words.bestKnown)(rating.par)}
        </span>
      )}
    </>
  );
}

export function Facts({ scene }: { scene: Scene }): JSX.Element {
  const { deal, moves, options, verdict } = scene.snapshot;
  const words = tableWords[scene.language];
  return (
    <div class="facts">
      {deal && <DealFacts scene={scene} deal={deal} />}
      {verdict && (
        <span class={`verdict ${verdict}`} title={words.verdict[verdict]}>
          <Icon name={VERDICT_ICONS[verdict]} /> <span class="verdict-label">{words.verdict[verdict]}</span>
        </span>
      )}
      <span class="moves">{words.moves(moves)}</span>
      {deal && options.showClock && <Clock deal={deal} label={words.clock} />}
    </div>
  );
}
