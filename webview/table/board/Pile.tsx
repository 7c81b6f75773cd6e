import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { areNeighbours, areTwins, makeCard, suitOf, type Card, type Suit } from '../../../src/engine/cards';
import { isFan, isFoundation, suitOfFoundation, type Pile } from '../../../src/engine/piles';
import { names, spoken } from '../../../src/text/names';
import { pileWords } from '../../../src/text/piles';
import { CardFace } from '../../cards/CardFace';
import { Icon } from '../../shared/Icon';
import { classes } from '../../shared/classes';
import { boundsOf, outlineOf, type Layout } from '../layout/geometry';
import { isShown } from '../layout/layout';
import { describeAnchors, type Note } from '../notes';
import type { Scene } from '../scene';
import { FanMarks, FoundationMarks, TopMarks } from './Marks';
import { placeAt, px } from './place';

interface PileProps {
  readonly scene: Scene;
  readonly layout: Layout;
  readonly pile: Pile;
  readonly note?: Note;
  /** The suit that stands out from the others. */
  readonly suit?: Suit;
  /** Covered cards get their pictures after it, so that the table opens sooner. */
  readonly isFirstFrame: boolean;
}

const Face = (props: Parameters<typeof CardFace>[0]): JSX.Element =>
  useMemo(() => <CardFace {...props} />, [props.card, props.detail, props.isIndexOnly]);

function kinship(card: Card, pointedAt: Card | undefined): string | false {
  if (pointedAt === undefined || card === pointedAt) return false;
  return areTwins(card, pointedAt) ? 'twin' : areNeighbours(card, pointedAt) && 'neighbour';
}

/** The marks of needed cards come and go with the coach. */
const isNeeded = ({ board, snapshot }: Scene, card: Card): boolean =>
  snapshot.options.coach && board.needed.includes(card);

function labelOf(scene: Scene, pile: Pile): string {
  const words = pileWords[scene.language];
  const { held } = scene.hand;
  const { cards, needs, run } = scene.board.piles[pile];
  const contents = isFan(pile) ? words.fan(pile, cards) : words.foundation(pile, cards, needs);
  const needed = cards.filter((card) => isNeeded(scene, card));
  const parts = [
    contents,
    run > 1 && words.run(run),
    needed.length > 0 && words.holdsNeeded(needed),
    held && scene.canReach(held, pile) && words.takesHeld,
  ];
  return spoken(parts.filter(Boolean).join(', '), names[scene.language]);
}

/** A pile makes no stacking context, so that a card in flight can pass over every other pile. */
export function PileView({ scene, layout, pile, note, suit, isFirstFrame }: PileProps): JSX.Element {
  const { hand, board } = scene;
  const { cards, needs, liftable } = board.piles[pile];
  const { spots } = layout.piles[pile];
  const outline = outlineOf(layout.piles[pile], layout.card);
  const box = boundsOf(outline);
  const marks = { scene, layout, origin: box };
  const lifted = scene.heldCards;
  const isTarget = hand.held !== undefined && scene.canReach(hand.held, pile);
  const state = classes(
    isFan(pile) ? 'pile fan' : 'pile foundation',
    cards.length === 0 && 'closed',
    isFoundation(pile) && needs === undefined && 'finished',
    liftable && 'liftable',
    hand.held === pile && 'held',
    isTarget && 'target',
    hand.steersByKeys && hand.cursor === pile && 'cursor',
    hand.drag?.over === pile && 'over',
  );
  return (
    <div
      class={state}
      style={{ left: px(box.x), top: px(box.y), width: px(box.width), height: px(box.height) }}
      data-pile={pile}
      hidden={!isShown(layout, pile)}
      role="button"
      tabIndex={hand.cursor === pile ? 0 : -1}
      aria-label={labelOf(scene, pile)}
      aria-description={
        isFoundation(pile) && suitOfFoundation(pile) === suit ? describeAnchors(scene, suit) : undefined
      }
      aria-pressed={hand.held === pile ? true : undefined}
      onFocus={() => scene.hand.steersByKeys && scene.update({ cursor: pile, pointedAt: cards.at(-1) })}
    >
      <div class="outline" style={placeAt(outline, outline, box)} />
      {cards.map((card, depth) => (
        <div
          key={card}
          class={classes(
            'card',
            depth === 0 && 'first',
            depth === cards.length - 1 && 'last',
            lifted.includes(card) && 'lifted',
            suit && suitOf(card) !== suit && 'dimmed',
            (card === scene.snapshot.goal || scene.snapshot.highlight?.cards?.includes(card)) && 'marked',
            !suit &&
              !lifted.includes(card) &&
              kinship(card, hand.held ? scene.topOf(hand.held) : hand.pointedAt),
          )}
          style={placeAt(spots[depth]!, layout.card, box)}
          data-card={makeCard(card)}
          data-at={`${pile}:${depth}`}
          data-id={card}
          data-needed={isNeeded(scene, card) ? '' : undefined}
        >
          <Face
            card={card}
            detail={layout.card.detail}
            isIndexOnly={isFirstFrame && depth < cards.length - 1}
          />
          {suitOf(card) === suit && board.anchors.includes(card) && (
            <span class="pin note anchor">
              <Icon name="pinned" />
            </span>
          )}
        </div>
      ))}
      {isFan(pile) ? <FanMarks {...marks} pile={pile} /> : <FoundationMarks {...marks} pile={pile} />}
      <TopMarks {...marks} pile={pile} note={note} />
    </div>
  );
}
