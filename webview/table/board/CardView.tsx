import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { makeCard } from '../../../src/engine/cards';
import { CardFace } from '../../cards/CardFace';
import { classes } from '../../shared/classes';
import { Icon } from '../../shared/Icon';
import type { PartProps } from './pile-look';
import { placeAt } from './place';

export function CardView({ look, origin, depth }: PartProps & { depth: number }): JSX.Element {
  const { card, isLifted, isDimmed, isMarked, kinship, isNeeded, isAnchor } = look.cards[depth]!;
  const { detail } = look.metrics;
  const isTop = depth === look.cards.length - 1;
  const isIndexOnly = look.isFirstFrame && !isTop;
  const face = useMemo(
    () => <CardFace card={card} detail={detail} isIndexOnly={isIndexOnly} />,
    [card, detail, isIndexOnly],
  );
  return (
    <div
      class={classes(
        'card',
        depth === 0 && 'first',
        isTop && 'last',
        isLifted && 'lifted',
        isDimmed && 'dimmed',
        isMarked && 'marked',
        kinship,
      )}
      style={placeAt(look.place.spots[depth]!, look.metrics, origin)}
      aria-hidden="true"
      data-card={makeCard(card)}
      data-at={`${look.pile}:${depth}`}
      data-id={card}
      data-needed={isNeeded ? '' : undefined}
    >
      {face}
      {isAnchor && (
        <span class="pin note anchor">
          <Icon name="pinned" />
        </span>
      )}
    </div>
  );
}
