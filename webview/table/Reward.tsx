import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ModeView } from '../../src/protocol/snapshot';
import { classes } from '../shared/classes';
import { moveFocus } from '../shared/focus';
import { Icon } from '../shared/Icon';
import { BarButton } from './bar/parts';
import { clamp, type Layout } from './layout/geometry';
import { topSpot } from './layout/layout';
import type { Scene } from './scene';

const MARGIN = 4;
/** A quick player's next click or key is still meant for the cards. */
const WAIT_MS = 400;

interface RewardProps {
  readonly scene: Scene;
  readonly layout: Layout;
  readonly reward: NonNullable<ModeView['reward']>;
}

/** The tick of a solved puzzle. Its button comes under the pointer, and takes the keyboard. */
export function Reward({ scene, layout, reward: { text, button } }: RewardProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { style, offsetWidth: width, offsetHeight: height } = ref.current!;
    const next = ref.current!.querySelector('button')!;
    const { x, y } = scene.hand.releasedAt ?? topSpot(layout, scene.hand.cursor);
    style.left = `${clamp(x - width / 2, MARGIN, layout.width - width - MARGIN)}px`;
    style.top = `${clamp(y - next.offsetTop - next.offsetHeight / 2, MARGIN, layout.height - height - MARGIN)}px`;
  }, [layout.width, layout.height]);
  const [isReady, setReady] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      setReady(true);
      moveFocus(ref.current!.querySelector('button'));
    }, WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div ref={ref} class={classes('reward popup', isReady && 'ready')}>
      <Icon name="pass-filled" />
      {text && <p>{text}</p>}
      <BarButton scene={scene} button={{ ...button, primary: true }} />
    </div>
  );
}
