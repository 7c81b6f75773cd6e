import type { JSX } from 'preact';
import { rankOf, suitOf } from '../../../src/engine/cards';
import { buildsUp, type Fan, type Foundation, type Pile } from '../../../src/engine/piles';
import type { IconName } from '../../../src/protocol/icons';
import { rankIndex } from '../../../src/text/names';
import { CardFace } from '../../cards/CardFace';
import { SuitIcon } from '../../cards/SuitIcon';
import { classes } from '../../shared/classes';
import { Icon } from '../../shared/Icon';
import { along, type Layout, type Point } from '../layout/geometry';
import { topSpot } from '../layout/layout';
import type { Note } from '../notes';
import type { Scene } from '../scene';
import { placeAt } from './place';

// What is drawn around the cards. A pile's label says the same in words.

interface MarkProps<P extends Pile> {
  readonly scene: Scene;
  readonly layout: Layout;
  readonly pile: P;
  readonly origin: Point;
}

const Pin = ({ icon, kind }: { icon: IconName; kind: string }): JSX.Element => (
  <span class={`pin ${kind}`}>
    <Icon name={icon} />
  </span>
);

export function FanMarks({ scene, layout, pile, origin }: MarkProps<Fan>): JSX.Element {
  const { card } = layout;
  const { spots } = layout.piles[pile];
  const { cards } = scene.board.piles[pile];
  const labelSpot = along(spots[0]!, -(card.height + card.label) / 2);
  const preview = scene.hand.previewing ? scene.board.checks.rotation : undefined;
  const rising = preview?.rising.find(({ fan }) => fan === pile);
  const buries = preview?.buried.some(({ fan }) => fan === pile);
  return (
    <>
      <div
        class="fan-number"
        style={placeAt(labelSpot, { width: card.width, height: card.label }, origin)}
        aria-hidden="true"
      >
        {pile}
      </div>
      {cards.length === 0 && (
        <div aria-hidden="true" class="closed-mark" style={placeAt(spots[0]!, card, origin)}>
          <Icon name="lock" />
        </div>
      )}
      {rising && (
        <div
          class={classes('card ghost', rising.needed && 'needed', buries && 'buries')}
          style={placeAt(along(spots.at(-1)!, card.strip), card, origin)}
          aria-hidden="true"
        >
          <CardFace card={rising.card} detail={card.detail} />
          {rising.needed && <Pin icon="star-full" kind="good" />}
          {buries && <Pin icon="warning" kind="bad" />}
        </div>
      )}
    </>
  );
}

export function FoundationMarks({ scene, layout, pile, origin }: MarkProps<Foundation>): JSX.Element {
  const { card } = layout;
  const spot = topSpot(layout, pile);
  const { cards, needs } = scene.board.piles[pile];
  const side = card.detail === 'cut' ? -1 : 1;
  const captionSpot = along(spot, side * (card.height / 2 + card.label * 0.75));
  return (
    <>
      <div
        class="caption"
        style={placeAt(captionSpot, { width: card.width, height: card.label }, origin)}
        aria-hidden="true"
      >
        <Icon name={needs === undefined ? 'check' : buildsUp(pile) ? 'arrow-up' : 'arrow-down'} />
        {needs !== undefined && rankIndex(rankOf(needs))}
        {needs !== undefined && <SuitIcon suit={suitOf(needs)} />}
      </div>
      {cards.length === 1 && (
        <div aria-hidden="true" class="fixed-mark" style={placeAt(spot, card, origin)}>
          <Icon name="pinned" />
        </div>
      )}
    </>
  );
}

export function TopMarks({
  scene,
  layout,
  pile,
  origin,
  note,
}: MarkProps<Pile> & { note?: Note }): JSX.Element | null {
  const { held, previewing } = scene.hand;
  const target = held && scene.targetsOf(held).find(({ to }) => to === pile);
  const isPointedAt = scene.snapshot.highlight?.piles.includes(pile) && held !== pile;
  const shownNote = held || scene.snapshot.highlight ? undefined : note;
  if (previewing || !(target || isPointedAt || shownNote)) return null;
  return (
    <div
      class={classes('top-mark', target ? 'as-target' : isPointedAt && 'as-pointed')}
      style={placeAt(topSpot(layout, pile), layout.card, origin)}
      aria-hidden="true"
    >
      {target && <Pin icon={target.afterSlide ? 'arrow-both' : 'add'} kind="go" />}
      {shownNote && <Pin icon={shownNote.icon} kind="note" />}
    </div>
  );
}
