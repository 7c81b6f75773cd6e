import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { areNeighbours, areTwins, suitOf, type Card, type Suit } from '../../../src/engine/cards';
import { isFan, isFoundation, suitOfFoundation, type Pile } from '../../../src/engine/piles';
import { names, spoken } from '../../../src/text/names';
import { pileWords } from '../../../src/text/piles';
import { classes } from '../../shared/classes';
import { boundsOf, outlineOf, type Layout } from '../layout/geometry';
import { isShown } from '../layout/layout';
import { openingOf } from '../news';
import type { Note } from '../notes';
import type { Scene } from '../scene';
import { CardView } from './CardView';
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

function kinship(card: Card, pointedAt: Card | undefined): string | false {
  if (pointedAt === undefined || card === pointedAt) return false;
  return areTwins(card, pointedAt) ? 'twin' : areNeighbours(card, pointedAt) && 'neighbour';
}

/** The marks of needed cards come and go with the coach. */
const isNeeded = ({ board, snapshot }: Scene, card: Card): boolean =>
  snapshot.options.coach && board.needed.includes(card);

/** Putting it into words is slow, so that is done only when one of its facts has changed. */
function useLabel(scene: Scene, pile: Pile, isTarget: boolean): string {
  const { language } = scene;
  const { cards, needs, run } = scene.board.piles[pile];
  const needed = cards.filter((card) => isNeeded(scene, card));
  const isHeld = scene.hand.held === pile;
  return useMemo(() => {
    const words = pileWords[language];
    const parts = [
      isFan(pile) ? words.fan(pile, cards) : words.foundation(pile, cards, needs),
      run > 1 && words.run(run),
      needed.length > 0 && words.holdsNeeded(needed),
      isHeld && words.inHand,
      isTarget && words.takesHeld,
    ];
    return spoken(parts.filter(Boolean).join(', '), names[language]);
  }, [language, pile, cards.join(), needs, run, needed.join(), isHeld, isTarget]);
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
  const label = useLabel(scene, pile, isTarget);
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
      aria-label={label}
      aria-description={descriptionOf(scene, pile)}
      onFocus={() => scene.hand.steersByKeys && scene.update({ cursor: pile, pointedAt: cards.at(-1) })}
    >
      <div class="outline" style={placeAt(outline, outline, box)} aria-hidden="true" />
      {cards.map((card, depth) => (
        <CardView
          key={card}
          card={card}
          pile={pile}
          depth={depth}
          state={classes(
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
          x={spots[depth]!.x - box.x}
          y={spots[depth]!.y - box.y}
          angle={spots[depth]!.angle}
          width={layout.card.width}
          height={layout.card.height}
          detail={layout.card.detail}
          isIndexOnly={isFirstFrame && depth < cards.length - 1}
          isNeeded={isNeeded(scene, card)}
          isAnchor={suitOf(card) === suit && board.anchors.includes(card)}
        />
      ))}
      {isFan(pile) ? <FanMarks {...marks} pile={pile} /> : <FoundationMarks {...marks} pile={pile} />}
      <TopMarks {...marks} pile={pile} note={note} />
    </div>
  );
}
