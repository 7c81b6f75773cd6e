import type { JSX } from 'preact';
import type { Suit } from '../../../src/engine/cards';
import { downOf, upOf } from '../../../src/engine/piles';
import { meetingLabel } from '../../../src/text/names';
import { pileWords } from '../../../src/text/piles';
import { Icon } from '../../shared/Icon';
import type { Layout } from '../layout/geometry';
import { topSpot } from '../layout/layout';
import type { Scene } from '../scene';
import { px } from './place';

/** Opens the ruler on the press, so that one drag from here to a stop slides the meeting point. */
export function MeetingHandle({
  scene,
  layout,
  suit,
}: {
  scene: Scene;
  layout: Layout;
  suit: Suit;
}): JSX.Element | null {
  const point = scene.board.meetings[suit];
  if (!point) return null;
  const [up, down] = [topSpot(layout, upOf(suit)), topSpot(layout, downOf(suit))];
  const label = pileWords[scene.language].meetingHandle(suit, point);
  const open = (): void =>
    scene.link.inTurn(() => scene.update({ held: undefined, popup: { kind: 'ruler', suit } }));
  return (
    <button
      id={`meeting-${suit}`}
      class="meeting"
      style={{ left: px((up.x + down.x) / 2), top: px(up.y - layout.card.height / 2) }}
      aria-label={label}
      title={label}
      aria-haspopup="menu"
      onPointerDown={(event) => {
        if (!event.isPrimary) return;
        // A touch would otherwise stay with this button, and the focus come back to it.
        event.currentTarget.releasePointerCapture(event.pointerId);
        if (document.hasFocus()) event.preventDefault();
        open();
      }}
      onClick={open}
    >
      <Icon name="arrow-both" />
      {meetingLabel(point)}
    </button>
  );
}
