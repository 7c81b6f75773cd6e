import { areNeighbours, areTwins, suitOf, type Card, type Suit } from '../../../src/engine/cards';
import { isFan, isFoundation, suitOfFoundation, type Pile } from '../../../src/engine/piles';
import type { IconName } from '../../../src/protocol/icons';
import type { Language } from '../../../src/text/language';
import { classes } from '../../shared/classes';
import type { Layout, Metrics, PileLayout, Point } from '../layout/geometry';
import { isShown } from '../layout/layout';
import { openingOf } from '../news';
import type { Note } from '../notes';
import type { Scene } from '../scene';

interface CardLook {
  readonly card: Card;
  readonly isLifted: boolean;
  readonly isDimmed: boolean;
  readonly isMarked: boolean;
  readonly kinship: 'twin' | 'neighbour' | false;
  readonly isNeeded: boolean;
  readonly isAnchor: boolean;
}

/** The card that a rotation would bring to the top. */
interface Rising {
  readonly card: Card;
  readonly needed: boolean;
  readonly buries: boolean;
}

/** What lies over the top card: the way there for the card in hand, a hint's outline, or the coach's note. */
interface TopMark {
  readonly target?: 'direct' | 'afterSlide';
  readonly isPointedAt: boolean;
  readonly note?: IconName;
}

/** All that a pile shows, as plain data, so that two looks can be compared. */
export interface PileLook {
  readonly pile: Pile;
  readonly language: Language;
  readonly place: PileLayout;
  readonly metrics: Metrics;
  readonly state: string;
  readonly cards: readonly CardLook[];
  readonly needs?: Card;
  readonly run: number;
  readonly isShown: boolean;
  readonly isCursor: boolean;
  readonly isHeld: boolean;
  readonly isTarget: boolean;
  /** Covered cards get their pictures after it, so that the table opens sooner. */
  readonly isFirstFrame: boolean;
  /** A live region is not heard while its page loads, so the pile that first has the focus introduces the table. */
  readonly introduction?: string;
  /** How many anchors the suit of an unfinished foundation has. */
  readonly anchors?: number;
  readonly rising?: Rising;
  readonly topMark?: TopMark;
}

/** What each part of a pile is drawn from. Its place is measured from the pile's corner, the origin. */
export interface PartProps {
  readonly look: PileLook;
  readonly origin: Point;
}

/** What the whole board tells each pile. */
interface BoardLook {
  readonly layout: Layout;
  readonly note?: Note;
  /** The suit that stands out from the others. */
  readonly suit?: Suit;
  readonly isFirstFrame: boolean;
}

function kinship(card: Card, pointedAt: Card | undefined): CardLook['kinship'] {
  if (pointedAt === undefined || card === pointedAt) return false;
  return areTwins(card, pointedAt) ? 'twin' : areNeighbours(card, pointedAt) && 'neighbour';
}

function cardLooks(scene: Scene, pile: Pile, suit: Suit | undefined): CardLook[] {
  const { hand, board, snapshot, heldCards } = scene;
  const pointedAt = suit ? undefined : hand.held ? scene.topOf(hand.held) : hand.pointedAt;
  // With a card in hand, a mark on a foundation would promise a place for it.
  const showsKin = !hand.held || isFan(pile);
  return board.piles[pile].cards.map((card) => ({
    card,
    isLifted: heldCards.includes(card),
    isDimmed: suit !== undefined && suitOf(card) !== suit,
    isMarked: card === snapshot.goal || snapshot.highlight?.cards?.includes(card) === true,
    kinship: showsKin && !heldCards.includes(card) && kinship(card, pointedAt),
    // The marks of needed cards come and go with the coach.
    isNeeded: snapshot.options.coach && board.needed.includes(card),
    isAnchor: suitOf(card) === suit && board.anchors.includes(card),
  }));
}

function risingIn({ hand, board }: Scene, pile: Pile): Rising | undefined {
  const preview = hand.previewing ? board.checks.rotation : undefined;
  const rising = preview?.rising.find(({ fan }) => fan === pile);
  return rising && { ...rising, buries: preview!.buried.some(({ fan }) => fan === pile) };
}

function topMarkOf(scene: Scene, pile: Pile, note: Note | undefined): TopMark | undefined {
  const { held, previewing } = scene.hand;
  const { highlight } = scene.snapshot;
  const target = held && scene.targetsOf(held).find(({ to }) => to === pile);
  const isPointedAt = highlight?.piles.includes(pile) === true && held !== pile;
  const icon = !held && !highlight && note?.piles.includes(pile) ? note.icon : undefined;
  if (previewing || !(target || isPointedAt || icon)) return undefined;
  return { target: target && (target.afterSlide ? 'afterSlide' : 'direct'), isPointedAt, note: icon };
}

export function lookOf(scene: Scene, pile: Pile, { layout, note, suit, isFirstFrame }: BoardLook): PileLook {
  const { hand, board, language } = scene;
  const { cards, needs, run, liftable } = board.piles[pile];
  const isCursor = hand.cursor === pile;
  const isHeld = hand.held === pile;
  const isTarget = hand.held !== undefined && scene.canReach(hand.held, pile);
  const isUntouched = scene.announcementCount === 0 && !hand.steersByKeys;
  return {
    pile,
    language,
    place: layout.piles[pile],
    metrics: layout.card,
    state: classes(
      isFan(pile) ? 'pile fan' : 'pile foundation',
      cards.length === 0 && 'closed',
      isFoundation(pile) && needs === undefined && 'finished',
      liftable && 'liftable',
      isHeld && 'held',
      isTarget && 'target',
      hand.steersByKeys && isCursor && 'cursor',
      hand.drag?.over === pile && 'over',
    ),
    cards: cardLooks(scene, pile, suit),
    needs,
    run,
    isShown: isShown(layout, pile),
    isCursor,
    isHeld,
    isTarget,
    isFirstFrame,
    introduction: isUntouched && isCursor ? openingOf(scene.snapshot) : undefined,
    anchors:
      isFoundation(pile) && needs !== undefined
        ? board.anchors.filter((card) => suitOf(card) === suitOfFoundation(pile)).length
        : undefined,
    rising: risingIn(scene, pile),
    topMark: topMarkOf(scene, pile, note),
  };
}
