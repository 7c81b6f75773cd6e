import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { SUITS } from '../../../src/engine/cards';
import { PILES } from '../../../src/engine/piles';
import { tableWords } from '../../../src/text/table';
import { cutStyle } from '../../cards/cut';
import { classes } from '../../shared/classes';
import { Pointer } from '../input/pointer';
import type { Layout } from '../layout/geometry';
import { coachNote, suitPointedAt } from '../notes';
import type { Scene } from '../scene';
import { Arrow } from './Arrow';
import { ChainMark } from './ChainMark';
import { Inspector } from './Inspector';
import { MeetingHandle } from './MeetingHandle';
import { Motion } from './motion';
import { PileView } from './Pile';
import { lookOf } from './pile-look';
import { px } from './place';
import './board.css';
import './cut.css';

export function Board({ scene, layout }: { scene: Scene; layout: Layout }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const motion = useMemo(() => new Motion(() => element.current!), []);
  const pointer = useMemo(() => new Pointer(scene, motion), []);
  useLayoutEffect(() => motion.follow(scene, layout));
  const [isFirstFrame, setFirstFrame] = useState(true);
  // Not `useEffect`, which a second render would bring forward.
  useLayoutEffect(() => void requestAnimationFrame(() => setTimeout(() => setFirstFrame(false))), []);
  const boardLook = { layout, note: coachNote(scene), suit: suitPointedAt(scene), isFirstFrame };
  const words = tableWords[scene.language];
  const isCut = layout.card.detail === 'cut';
  const style = {
    height: px(layout.height),
    '--card-width': px(layout.card.width),
    '--label': px(layout.card.label),
    ...(isCut && cutStyle(layout.card)),
  };
  // Orca keeps the arrows and letters for itself in an application, unless the focus is in a widget such as a toolbar.
  return (
    <div role="application" aria-label={words.boardName}>
      <div
        ref={element}
        class={classes(
          'board',
          layout.shape,
          isCut && 'cut',
          scene.hand.drag && 'dragging',
          scene.board.won && 'won',
          scene.board.rotations > 0 && 'can-rotate',
        )}
        style={style}
        data-game={scene.snapshot.gameKey}
        role="toolbar"
        aria-label={words.boardLabel}
        {...pointer.handlers}
      >
        {PILES.map((pile) => (
          <PileView key={pile} scene={scene} look={lookOf(scene, pile, boardLook)} />
        ))}
        {SUITS.map((each) => (
          <MeetingHandle key={each} scene={scene} layout={layout} suit={each} />
        ))}
        <ChainMark scene={scene} layout={layout} />
        <Arrow scene={scene} layout={layout} />
        <Inspector scene={scene} layout={layout} />
      </div>
    </div>
  );
}
