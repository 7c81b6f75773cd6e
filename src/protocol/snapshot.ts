import type { Checks } from '../coach/checks';
import type { Card, Rank, Suit } from '../engine/cards';
import type { Pile } from '../engine/piles';
import type { Rating, Verdict } from '../engine/verdict';
import type { Origin } from '../store/record';
import type { Language } from '../text/language';

export interface PileView {
  readonly cards: readonly Card[];
  /** Whether the top card can be picked up, and where it can go. */
  readonly liftable: boolean;
  readonly targets: readonly { readonly to: Pile; readonly afterSlide: boolean }[];
  /** The card that a foundation takes next. */
  readonly needs?: Card;
}

/** All that follows from the position alone. */
export interface Board {
  readonly piles: Readonly<Record<Pile, PileView>>;
  readonly meetings: Readonly<Partial<Record<Suit, Rank>>>;
  readonly rotations: number;
  readonly won: boolean;
  readonly canFinish: boolean;
  readonly checks: Checks;
}

/** A line for the player. It is announced once, when its id is new. */
export interface Notice {
  readonly id: number;
  readonly text: string;
  /** A narration tells what sighted players have just seen, so only a screen reader gets it. */
  readonly tone: 'narration' | 'info' | 'refusal' | 'hint' | 'guess' | 'loss';
}

/** Where on the table a hint, a lesson or a review points. */
export interface Pointer {
  readonly piles: readonly Pile[];
  readonly rotate: boolean;
}

export interface ReviewView {
  readonly kind: 'review';
  readonly cursor: number;
  /** For each cursor from the start to the end: the cards home, and the single moves made. */
  readonly cardsHome: readonly number[];
  readonly moveCounts: readonly number[];
  /** The cursors reached by a rotation. */
  readonly rotations: readonly number[];
  /** Proved winnable up to here (-1 for nowhere), and proved lost from here (past the end for nowhere). */
  readonly winnableUntil: number;
  readonly lostFrom: number;
  readonly summary: string;
  readonly canPlayOn: boolean;
}

export interface LessonView {
  readonly kind: 'lesson';
  readonly number: number;
  readonly count: number;
  readonly title: string;
  readonly text: string;
  readonly state: 'going' | 'astray' | 'done';
}

export interface GameView {
  readonly kind: 'game';
  readonly stuck: boolean;
  /** Only while the live indicator is on. */
  readonly verdict?: Verdict | 'checking';
  readonly watching?: { readonly paused: boolean; readonly speed: number; readonly movesLeft: number };
  readonly offersLessons: boolean;
}

export interface DealView {
  readonly number?: number;
  readonly origin: Origin;
  readonly rating: Rating;
  readonly helped: boolean;
  readonly elapsedMs: number;
  readonly clockRunning: boolean;
}

export interface Options {
  readonly language: Language;
  readonly coach: boolean;
  readonly showClock: boolean;
  readonly fourColourDeck: boolean;
}

export type Searching = 'deal' | 'win' | 'history';

export interface Snapshot {
  /** Changes whenever the position does. */
  readonly revision: number;
  /** The serial of the page's last intent that this snapshot takes into account. */
  readonly answered: number;
  /** Changes when other cards are dealt. */
  readonly gameKey: string;
  /** The cards that the last step carried, in order. */
  readonly moved: readonly Card[];
  readonly board: Board;
  readonly moves: number;
  readonly rotationsUsed: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly deal?: DealView;
  readonly mode: GameView | LessonView | ReviewView;
  readonly notice?: Notice;
  readonly pointer?: Pointer;
  readonly searching?: Searching;
  readonly options: Options;
}

/** What a command can ask the page itself to show. */
export type Overlay = 'keys' | 'rotationPreview';

/** All that the host sends to the table's page. */
export type TableMessage =
  | { readonly type: 'snapshot'; readonly snapshot: Snapshot }
  | { readonly type: 'toggle'; readonly overlay: Overlay };
