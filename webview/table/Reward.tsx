import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ModeView } from '../../src/protocol/snapshot';
import { classes } from '../shared/classes';
import { moveFocus } from '../shared/focus';
import { Icon } from '../shared/Icon';
import { BarButton } from './bar/parts';
import type { Layout } from './layout/geometry';
import { topSpot } from './layout/layout';
import type { Scene } from './scene';

const MARGIN = 4;
const MAX_HEIGHT = 110;
/** From the popup's edge to the middle of its button. */
const TO_BUTTON = 21;
/** A quick player's next click or key is still meant for the cards. */
const WAIT_MS = 400;

/** In a `translate`, 100% is the popup's own size. */
const within = (offset: string, room: number): string =>
  `clamp(${MARGIN}px, ${offset}, ${room - MARGIN}px - 100%)`;

interface RewardProps {
  readonly scene: Scene;
  readonly layout: Layout;
  readonly reward: NonNullable<ModeView['reward']>;
}

/** The tick of a solved puzzle. Its button comes under the pointer, and takes the keyboard. */
export function Reward({ scene, layout, reward: { text, button } }: RewardProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const [{ x, y }] = useState(scene.releasedAt ?? topSpot(layout, scene.hand.cursor));
  // Near the top there is no room for the tick above the button.
  const opensDown = y < Math.min(MAX_HEIGHT, layout.height / 2);
  const top = opensDown ? `${y - TO_BUTTON}px` : `${y + TO_BUTTON}px - 100%`;
  const style = {
    flexDirection: opensDown ? 'column-reverse' : 'column',
    translate: `${within(`${x}px - 50%`, layout.width)} ${within(top, layout.height)}`,
  };
  const [isReady, setReady] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      setReady(true);
      moveFocus(ref.current!.querySelector('button'));
    }, WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div ref={ref} class={classes('reward popup', isReady && 'ready')} style={style}>
      <Icon name="pass-filled" />
      {text && <p>{text}</p>}
      <BarButton scene={scene} button={{ ...button, primary: true }} />
    </div>
  );
}
