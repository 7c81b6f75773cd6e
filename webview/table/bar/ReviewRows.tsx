import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { CARD_COUNT } from '../../../src/engine/cards';
import type { ReviewView } from '../../../src/protocol/snapshot';
import { barWords } from '../../../src/text/bar';
import { Icon } from '../../shared/Icon';
import type { Scene } from '../scene';
import { latestMessage } from './messages';
import { Action, Row } from './parts';

/** Cards home at each step, over a band for what is proved. The slider on top of it steps through the game. */
function Timeline({ scene, review }: { scene: Scene; review: ReviewView }): JSX.Element {
  const words = barWords[scene.language];
  const { cursor, cardsHome, moveCounts, rotations, winnableUntil, lostFrom } = review;
  const end = cardsHome.length - 1;
  const share = (step: number): string => `${(100 * step) / end}%`;
  const area = useMemo(
    () =>
      `M0 ${CARD_COUNT}${cardsHome.map((home, step) => `L${step} ${CARD_COUNT - home}`).join('')}V${CARD_COUNT}Z`,
    [scene.snapshot.gameKey, end],
  );
  const stretches = [
    { verdict: 'winnable', from: 0, to: winnableUntil },
    {
      verdict: 'unknown',
      from: Math.max(0, winnableUntil),
      to: lostFrom === winnableUntil + 1 ? 0 : Math.min(end, lostFrom),
    },
    {
      verdict: 'lost',
      from: lostFrom === winnableUntil + 1 ? Math.max(0, winnableUntil) : lostFrom,
      to: end,
    },
  ] as const;
  const verdict = cursor <= winnableUntil ? 'winnable' : cursor >= lostFrom ? 'lost' : 'unknown';
  const wanted = useRef(cursor);
  const seek = (step: number): void => {
    wanted.current = step;
    // Of the steps that had to wait during a drag, only the last matters.
    scene.link.inTurn(() => wanted.current === step && scene.link.send({ kind: 'seek', cursor: step }));
  };
  return (
    <div class="timeline">
      <svg viewBox={`0 0 ${end} ${CARD_COUNT}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={area} />
      </svg>
      <div aria-hidden="true">
        {stretches.map(
          ({ verdict, from, to }) =>
            to > from && (
              <div
                key={verdict}
                class={`stretch ${verdict}`}
                style={{ left: share(from), width: share(to - from) }}
              >
                {words.stretch[verdict]}
              </div>
            ),
        )}
        {rotations.map((step) => (
          <div key={step} class="turn" style={{ left: share(step) }}>
            <Icon name="sync" />
          </div>
        ))}
      </div>
      <input
        type="range"
        min={0}
        max={end}
        value={cursor}
        aria-label={words.timeline}
        aria-valuetext={`${words.timelineAt(moveCounts[cursor]!, cardsHome[cursor]!)}, ${words.stretch[verdict]}`}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function ReviewRows({ scene, review }: { scene: Scene; review: ReviewView }): JSX.Element {
  const words = barWords[scene.language];
  const { cursor, moveCounts, cardsHome, summary, canPlayOn } = review;
  return (
    <>
      <div class="stepper">
        <Action icon="chevron-left" label={words.stepBack} onClick={() => scene.command('undo')} />
        <Timeline scene={scene} review={review} />
        <Action icon="chevron-right" label={words.step} onClick={() => scene.command('redo')} />
        <span class="readout">{words.timelineAt(moveCounts[cursor]!, cardsHome[cursor]!)}</span>
      </div>
      <Row scene={scene} messages={[latestMessage(scene) ?? { icon: 'graph-line', text: summary }]}>
        {canPlayOn && <Action label={words.playFromHere} onClick={() => scene.control('playFromHere')} />}
        <Action icon="close" label={words.closeReview} onClick={() => scene.control('backToGame')} />
      </Row>
    </>
  );
}
