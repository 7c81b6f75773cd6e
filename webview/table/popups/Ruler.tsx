import type { JSX } from 'preact';
import { ACE, KING, suitOf, type Rank, type Suit } from '../../../src/engine/cards';
import { FANS, downOf, upOf } from '../../../src/engine/piles';
import { meetingLabel, rankIndex } from '../../../src/text/names';
import { pileWords } from '../../../src/text/piles';
import { boxOf } from '../layout/clearing';
import { boundsOf } from '../layout/geometry';
import { topSpot } from '../layout/layout';
import type { Scene } from '../scene';
import { placeClear } from './placeClear';
import { Popup } from './Popup';

const POINTS: readonly Rank[] = Array.from({ length: KING - ACE }, (_, i) => ACE + i);

/** A small table has no free space over the handle, so the ruler keeps off it and off the suit's top cards. */
function placeAmongCutCards(popup: HTMLElement, scene: Scene, suit: Suit): boolean {
  const layout = scene.layout!;
  const { card } = layout;
  if (card.detail !== 'cut') return false;
  const headroom = card.label * 1.5;
  const foundations = [upOf(suit), downOf(suit)]
    .map((pile) => boxOf(layout, pile))
    .map((box) => ({ ...box, y: box.y - headroom, height: box.height + headroom }));
  const tops = FANS.filter((fan) => scene.board.piles[fan].cards.slice(-1).map(suitOf).includes(suit)).map(
    (fan) => boundsOf({ ...card, ...topSpot(layout, fan) }),
  );
  return placeClear(popup, layout, topSpot(layout, upOf(suit)), [...foundations, ...tops]);
}

/** Every place for a suit's meeting point. A stop is chosen by a click, or by letting go on it. */
export function Ruler({ scene, suit }: { scene: Scene; suit: Suit }): JSX.Element {
  const slideTo = (point: Rank): void => {
    if (scene.hand.popup?.kind !== 'ruler') return;
    scene.update({ popup: undefined });
    scene.act({ name: 'slide', argument: { suit, point } });
  };
  const label = pileWords[scene.language].ruler(suit);
  return (
    <Popup
      scene={scene}
      kind="ruler"
      role="menu"
      label={label}
      anchor={`#meeting-${suit}`}
      above
      placeBy={(popup) => placeAmongCutCards(popup, scene, suit)}
    >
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
