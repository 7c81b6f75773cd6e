import { Component, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { makeCard, type Card } from '../../../src/engine/cards';
import type { Pile } from '../../../src/engine/piles';
import { CardFace } from '../../cards/CardFace';
import type { Detail } from '../../cards/metrics';
import { Icon } from '../../shared/Icon';
import type { Size, Spot } from '../layout/geometry';
import { placeAt } from './place';

/** Plain values only, so that they can be compared. The spot is measured from the corner of the pile. */
interface Props extends Spot, Size {
  readonly card: Card;
  readonly pile: Pile;
  readonly depth: number;
  readonly state: string;
  readonly detail: Detail;
  readonly isIndexOnly: boolean;
  readonly isNeeded: boolean;
  readonly isAnchor: boolean;
}

const Face = (props: Parameters<typeof CardFace>[0]): JSX.Element =>
  useMemo(() => <CardFace {...props} />, [props.card, props.detail, props.isIndexOnly]);

/** A move changes few of the 104 cards, and the others are not drawn again. */
export class CardView extends Component<Props> {
  override shouldComponentUpdate(next: Props): boolean {
    for (const key in next) if (next[key as keyof Props] !== this.props[key as keyof Props]) return true;
    return false;
  }

  override render(props: Props): JSX.Element {
    const { card, pile, depth, state, detail, isIndexOnly, isNeeded, isAnchor } = props;
    return (
      <div
        class={state}
        style={placeAt(props, props, { x: 0, y: 0 })}
        aria-hidden="true"
        data-card={makeCard(card)}
        data-at={`${pile}:${depth}`}
        data-id={card}
        data-needed={isNeeded ? '' : undefined}
      >
        <Face card={card} detail={detail} isIndexOnly={isIndexOnly} />
        {isAnchor && (
          <span class="pin note anchor">
            <Icon name="pinned" />
          </span>
        )}
      </div>
    );
  }
}
