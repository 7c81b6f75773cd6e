import type { JSX } from 'preact';
import { ACE, KING, type Rank, type Suit } from '../../../src/engine/cards';
import { meetingLabel, rankIndex } from '../../../src/text/names';
import { pileWords } from '../../../src/text/piles';
import type { Scene } from '../scene';
import { Popup } from './Popup';

const POINTS: readonly Rank[] = Array.from({ length: KING - ACE }, (_, i) => ACE + i);

/** Every place for a suit's meeting point. A stop is chosen by a click, or by letting go on it. */
export function Ruler({ scene, suit }: { scene: Scene; suit: Suit }): JSX.Element {
  const slideTo = (point: Rank): void => {
    if (scene.hand.popup?.kind !== 'ruler') return;
    scene.update({ popup: undefined });
    scene.act({ name: 'slide', argument: { suit, point } });
  };
  const label = pileWords[scene.language].ruler(suit);
  return (
    <Popup scene={scene} kind="ruler" role="menu" label={label} anchor={`#meeting-${suit}`} above>
      {POINTS.map((point) => (
        <button
          key={point}
          role="menuitemradio"
          aria-label={meetingLabel(point)}
          aria-checked={point === scene.board.meetings[suit]}
          onPointerUp={() => slideTo(point)}
          onClick={() => slideTo(point)}
        >
          <span>{rankIndex(point)}</span>
          <span>{rankIndex(point + 1)}</span>
        </button>
      ))}
    </Popup>
  );
}
