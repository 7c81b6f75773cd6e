import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { CARD_COUNT } from '../../../src/engine/cards';
import { FOUNDATIONS } from '../../../src/engine/piles';
import type { Timeline } from '../../../src/protocol/snapshot';
import { barWords } from '../../../src/text/bar';
import { Icon } from '../../shared/Icon';
import { clamp } from '../layout/geometry';
import type { Scene } from '../scene';
import { BarButton } from './parts';

const SLIDER_KEYS: Readonly<Record<string, (timeline: Timeline) => number>> = {
  ArrowLeft: ({ cursor }) => cursor - 1,
  ArrowDown: ({ cursor }) => cursor - 1,
  ArrowRight: ({ cursor }) => cursor + 1,
  ArrowUp: ({ cursor }) => cursor + 1,
  PageDown: ({ cursor, end }) => cursor - Math.ceil(end / 10),
  PageUp: ({ cursor, end }) => cursor + Math.ceil(end / 10),
  Home: () => 0,
  End: ({ end }) => end,
};

function readoutOf({ snapshot, board, language }: Scene): string {
  const home = FOUNDATIONS.reduce((count, pile) => count + board.piles[pile].cards.length, 0);
  return barWords[language].timelineAt(snapshot.moves, home);
}

/** Cards home at each step, over a band for what is proved. The slider on top of it steps through the game. */
function Chart({ scene, timeline }: { scene: Scene; timeline: Timeline }): JSX.Element {
  const words = barWords[scene.language];
  const { cursor, end, cardsHome, rotations, winnableUntil, lostFrom } = timeline;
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
    scene.link.inTurn(
      () => wanted.current === step && scene.link.send({ name: 'seek', argument: { cursor: step } }),
    );
  };
  // Left to the browser, the value would change before its words, and a screen reader would say the old move.
  const onKeyDown = (event: KeyboardEvent): void => {
    const stepFrom = SLIDER_KEYS[event.key];
    if (!stepFrom || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    scene.link.inTurn(() => {
      const now = scene.snapshot.timeline;
      if (now) scene.link.send({ name: 'seek', argument: { cursor: clamp(stepFrom(now), 0, now.end) } });
    });
  };
  return (
    <div class="timeline">
      <svg
        viewBox={`0 0 ${cardsHome.length - 1} ${CARD_COUNT}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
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
        aria-valuetext={`${readoutOf(scene)}, ${words.stretch[verdict]}`}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function Stepper({ scene, timeline }: { scene: Scene; timeline: Timeline }): JSX.Element {
  const words = barWords[scene.language];
  return (
    <div class="stepper">
      <BarButton
        scene={scene}
        button={{ icon: 'chevron-left', label: words.stepBack, action: { name: 'undo' } }}
      />
      <Chart scene={scene} timeline={timeline} />
      <BarButton
        scene={scene}
        button={{ icon: 'chevron-right', label: words.step, action: { name: 'redo' } }}
      />
      <span class="readout">{readoutOf(scene)}</span>
    </div>
  );
}
