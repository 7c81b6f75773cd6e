import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../shared/classes';
import { moveFocus } from '../shared/focus';
import { Announcements } from './Announcements';
import { Bar } from './bar/Bar';
import { Board } from './board/Board';
import { pileElement } from './input/keys';
import { Popups } from './popups/Popups';
import { Reward } from './Reward';
import type { Scene } from './scene';
import { Toolbar } from './Toolbar';
import { WinScreen } from './WinScreen';
import './table.css';
import './small.css';

/** When the focus is in the page but on nothing, as after a button went away, it belongs on the cards. */
function useRestingFocus(scene: Scene): void {
  const rest = (): void => {
    if (document.activeElement?.matches('body, [hidden]'))
      moveFocus(pileElement(scene.hand.cursor), { preventScroll: true });
  };
  useLayoutEffect(rest);
  useLayoutEffect(() => window.addEventListener('focus', rest), []);
}

export function Table({ scene }: { scene: Scene }): JSX.Element {
  const { options, showsWin, board, reward } = scene.snapshot;
  const felt = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height, nextElementSibling: bar } = felt.current!;
      const borrowed = (bar as HTMLElement).offsetHeight - parseFloat(getComputedStyle(bar!).minHeight);
      scene.resize({ width, height }, borrowed);
    };
    measure();
    new ResizeObserver(measure).observe(felt.current!);
  }, []);
  useRestingFocus(scene);

  return (
    <main class={classes('table', options.fourColourDeck && 'four-colour')}>
      <h1 class="visually-hidden">Crescent</h1>
      <Toolbar scene={scene} />
      <div class="felt" ref={felt}>
        {scene.layout && <Board scene={scene} layout={scene.layout} />}
        {scene.layout && board.won && showsWin && <WinScreen scene={scene} layout={scene.layout} />}
        {scene.layout && reward && !scene.hand.held && (
          <Reward scene={scene} layout={scene.layout} reward={reward} />
        )}
      </div>
      <Bar scene={scene} />
      <Popups scene={scene} />
      <Announcements scene={scene} />
    </main>
  );
}
