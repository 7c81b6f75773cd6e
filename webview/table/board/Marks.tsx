import type { JSX } from 'preact';
import { rankOf, suitOf } from '../../../src/engine/cards';
import { buildsUp } from '../../../src/engine/piles';
import type { IconName } from '../../../src/protocol/icons';
import { rankIndex } from '../../../src/text/names';
import { CardFace } from '../../cards/CardFace';
import { SuitIcon } from '../../cards/SuitIcon';
import { classes } from '../../shared/classes';
import { Icon } from '../../shared/Icon';
import { along } from '../layout/geometry';
import type { PartProps } from './pile-look';
import { placeAt } from './place';

// What is drawn around the cards. A pile's label says the same in words.

const Pin = ({ icon, kind }: { icon: IconName; kind: string }): JSX.Element => (
  <span class={`pin ${kind}`}>
    <Icon name={icon} />
  </span>
);

export function FanMarks({ look, origin }: PartProps): JSX.Element {
  const { pile, cards, rising, metrics: card } = look;
  const { spots } = look.place;
  const labelSpot = along(spots[0]!, -(card.height + card.label) / 2);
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
          class={classes('card ghost', rising.needed && 'needed', rising.buries && 'buries')}
          style={placeAt(along(spots.at(-1)!, card.strip), card, origin)}
          aria-hidden="true"
        >
          <CardFace card={rising.card} detail={card.detail} />
          {rising.needed && <Pin icon="star-full" kind="good" />}
          {rising.buries && <Pin icon="warning" kind="bad" />}
        </div>
      )}
    </>
  );
}

export function FoundationMarks({ look, origin }: PartProps): JSX.Element {
  const { pile, cards, needs, metrics: card } = look;
  const spot = look.place.spots.at(-1)!;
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

export function TopMarks({ look, origin }: PartProps): JSX.Element | null {
  if (!look.topMark) return null;
  const { target, isPointedAt, note } = look.topMark;
  return (
    <div
      class={classes('top-mark', target ? 'as-target' : isPointedAt && 'as-pointed')}
      style={placeAt(look.place.spots.at(-1)!, look.metrics, origin)}
      aria-hidden="true"
    >
      {target && <Pin icon={target === 'afterSlide' ? 'arrow-both' : 'add'} kind="go" />}
      {note && <Pin icon={note} kind="note" />}
    </div>
  );
}
