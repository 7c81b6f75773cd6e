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
import { openingOf } from '../news';
import type { Note } from '../notes';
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
    held === pile && words.inHand,
    held && scene.canReach(held, pile) && words.takesHeld,
  ];
  return spoken(parts.filter(Boolean).join(', '), names[scene.language]);
}

/** It does not wait for the focus, since a screen reader repeats a description that changes under it. */
function descriptionOf(
  { snapshot, board, hand, announcementCount, language }: Scene,
  pile: Pile,
): string | undefined {
  // A live region is not heard while its page loads, so the pile that first has the focus introduces the table.
  const isUntouched = announcementCount === 0 && !hand.steersByKeys;
  if (isUntouched && pile === hand.cursor) return spoken(openingOf(snapshot), names[language]);
  if (!isFoundation(pile) || board.piles[pile].needs === undefined) return undefined;
  const anchors = board.anchors.filter((card) => suitOf(card) === suitOfFoundation(pile));
  return pileWords[language].anchors(anchors.length);
}

/**
 * A pile makes no stacking context, so that a card in flight can pass over every other pile. All that is drawn
 * in it is hidden from screen readers: Orca falls seconds behind, and drops news, when a hundred cards move.
 */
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
      aria-description={descriptionOf(scene, pile)}
      onFocus={() => scene.hand.steersByKeys && scene.update({ cursor: pile, pointedAt: cards.at(-1) })}
    >
      <div class="outline" style={placeAt(outline, outline, box)} aria-hidden="true" />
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
          aria-hidden="true"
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
