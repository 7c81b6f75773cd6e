import type { JSX } from 'preact';
import { pileWords } from '../../../src/text/piles';
import { choosePile, sendHome } from '../input/gestures';
import { moveFocus } from '../../shared/focus';
import { pileElement } from '../input/keys';
import type { Layout } from '../layout/geometry';
import { topSpot } from '../layout/layout';
import type { Scene } from '../scene';
import { px } from './place';

/** After a play to a foundation, offers the cards that can follow it. */
export function ChainMark({ scene, layout }: { scene: Scene; layout: Layout }): JSX.Element | null {
  const { chain } = scene.snapshot;
  if (!chain || scene.hand.held) return null;
  const { x, y } = topSpot(layout, chain.to);
  const { height, strip, label: line } = layout.card;
  // On the card's lower edge, but clear of its index.
  const bottom = y - height / 2 + Math.max(height, strip + line * 1.2);
  const label = pileWords[scene.language].chain(chain.count, chain.to);
  const play = (): void => {
    // The mark is about to go, and would take the focus with it.
    moveFocus(pileElement(chain.to), { preventScroll: true });
    // In quick play a card may be in hand by now, and the click was meant for the foundation.
    scene.link.inTurn(() =>
      scene.hand.held ? choosePile(scene, chain.to) : sendHome(scene, chain.to, true),
    );
  };
  return (
    <button
      class="chain"
      style={{ left: px(x), top: px(bottom) }}
      aria-label={label}
      aria-keyshortcuts="D"
      title={`${label} (D)`}
      onClick={play}
    >
      +{chain.count}
    </button>
  );
}
