import type { Checks } from '../coach/checks';
import type { Card, Rank, Suit } from '../engine/cards';
import type { Pile } from '../engine/piles';
import type { Rating, Verdict } from '../engine/verdict';
import type { Origin, WinFigures } from '../store/record';
import type { Language } from '../text/language';
import type { Action } from './actions';
import type { Command } from './commands';
import type { IconName } from './icons';
import type { Location } from './menus';

export interface Target {
  readonly to: Pile;
  readonly afterSlide: boolean;
}

/** The last play went from a fan to a foundation, and a chain of `count` cards can follow it. */
export interface ChainOffer {
  readonly from: Pile;
  readonly to: Pile;
  readonly count: number;
}

export interface PileView {
  readonly cards: readonly Card[];
  /** Whether the top card can be picked up, and where it can go. */
  readonly liftable: boolean;
  readonly targets: readonly Target[];
  /** How many cards from the top can be picked up together. */
  readonly run: number;
  /** The card that a foundation takes next. */
  readonly needs?: Card;
}

/** All that follows from the position alone. */
export interface BoardView {
  readonly piles: Readonly<Record<Pile, PileView>>;
  readonly meetings: Readonly<Partial<Record<Suit, Rank>>>;
  readonly rotations: number;
  readonly won: boolean;
  readonly canFinish: boolean;
  readonly checks: Checks;
  /** The cards in the fans that a foundation takes next, covered or not. */
  readonly needed: readonly Card[];
  readonly anchors: readonly Card[];
}

/** The coach's notes that it says less often as the player meets them. A warning that a move loses is not one. */
export const FADING_NOTES = ['closing', 'links', 'transfers', 'choices'] as const;
export type FadingNote = (typeof FADING_NOTES)[number];

export interface Button {
  readonly label: string;
  readonly action: Action;
  readonly primary?: boolean;
  /** Shown in place of the label. */
  readonly icon?: IconName;
}

export interface Message {
  readonly icon: IconName;
  readonly text: string;
  readonly tone?: string;
}

/** The answer to what the player has just done. It is announced once, when its id is new. */
export interface Notice {
  readonly id: number;
  readonly text: string;
  /** A narration tells what sighted players have just seen, so only a screen reader gets it. */
  readonly tone: 'narration' | 'info' | 'refusal' | 'hint' | 'guess' | 'loss';
  readonly buttons?: readonly Button[];
}

/** What a mode keeps in the bar under the table. */
export interface Prompt {
  readonly message: Message;
  readonly buttons: readonly Button[];
  /** What gives way to a notice: nothing (and a new message is announced), the message, or the whole prompt. */
  readonly yields: 'nothing' | 'message' | 'all';
  /** Its message also gives way to the coach's note. */
  readonly isOffer?: boolean;
  /** Buttons that are `pinned` stay put while the words change. `crowded` ones go under them in a narrow panel. */
  readonly layout?: 'pinned' | 'crowded';
  /** A figure before the buttons. */
  readonly counter?: string;
}

/** Where on the table a hint, a lesson or a review points. */
export interface Highlight {
  readonly piles: readonly Pile[];
  readonly rotate: boolean;
  /** Cards to mark wherever they lie. Of twins, only the one that is named. */
  readonly cards?: readonly Card[];
}

/** The chart of a played game. */
export interface Course {
  /** The last cursor. */
  readonly end: number;
  /** The cards home at each cursor from the start to the end or, in a long game, at evenly spaced ones. */
  readonly cardsHome: readonly number[];
  /** The cursors reached by a rotation. */
  readonly rotations: readonly number[];
}

export interface Timeline extends Course {
  readonly cursor: number;
  /** Proved winnable up to here (-1 for nowhere), and proved lost from here (past the end for nowhere). */
  readonly winnableUntil: number;
  readonly lostFrom: number;
}

/** A mode's part of the snapshot. The page draws these parts, and knows no mode. */
export interface ModeView {
  readonly title?: string;
  readonly timeline?: Timeline;
  readonly prompt?: Prompt;
  readonly highlight?: Highlight;
  /** What Escape does when the hand is empty. */
  readonly escape?: Action;
  /** Where they are not counted card by card. */
  readonly moves?: number;
  readonly previewsRotation?: boolean;
  /** The player is to work out what follows each of a card's two places. */
  readonly hidesOutcomes?: boolean;
  readonly showsWin?: boolean;
  /** The tick for a puzzle that has just been solved, with the way on. */
  readonly reward?: { readonly text?: string; readonly button: Button };
  /** Only while the live indicator is on. */
  readonly verdict?: Verdict | 'checking';
}

export interface DealView {
  readonly number?: number;
  readonly origin: Origin;
  /** Only what the player may know: a random deal keeps its grade and par until it is won. */
  readonly rating: Rating;
  /** A verdict is about the start, so "winnable" is shown only there. */
  readonly badge?: Verdict | 'random';
  /** None for a game that the player has not won, such as one that was imported at its end. */
  readonly win?: WinFigures;
  readonly isPractice: boolean;
  readonly elapsedMs: number;
  readonly clockRunning: boolean;
}

export interface Options {
  readonly language: Language;
  readonly coach: boolean;
  readonly showClock: boolean;
  readonly fourColourDeck: boolean;
  readonly oneClickPlay: boolean;
  readonly location: Location;
}

/** The streak of days, and whether each of today's two is done. */
export interface Today {
  readonly streak: number;
  readonly dailyPuzzle: boolean;
  readonly dailyDeal: boolean;
}

/** A task or a terminal's command. It is announced once, when its id is new. */
export interface EndedWork {
  readonly id: number;
  readonly name?: string;
  readonly outcome: 'passed' | 'failed' | 'ended';
}

/** What the editor is doing while the player waits. */
export interface Work {
  readonly running: readonly { readonly name?: string }[];
  readonly ended?: EndedWork;
}

export type Searching = 'deal' | 'win' | 'history';

export interface Snapshot extends ModeView {
  /** Changes whenever the position does. */
  readonly revision: number;
  /** Changes when other cards are dealt. */
  readonly gameKey: string;
  /** The cards that the last step carried, in order. */
  readonly moved: readonly Card[];
  readonly board: BoardView;
  readonly chain?: ChainOffer;
  readonly moves: number;
  readonly rotationsUsed: number;
  /** The commands that cannot act now, or are not the next step. The palette and the menus leave them out. */
  readonly idle: readonly Command[];
  /** Only where the coach speaks: the kinds of note that it leaves unsaid for now. */
  readonly quietNotes?: readonly FadingNote[];
  readonly deal?: DealView;
  /** The card that hints are working for. */
  readonly goal?: Card;
  readonly notice?: Notice;
  readonly searching?: Searching;
  readonly options: Options;
  readonly today: Today;
  readonly work?: Work;
}

/** What a command can ask the page itself to show. */
export type Overlay = 'keys' | 'rotationPreview';

/** All that the host sends to the table's page. `answered` is the serial of its last action that has had its turn. */
export type TableMessage =
  | { readonly type: 'snapshot'; readonly snapshot: Snapshot; readonly answered: number }
  | { readonly type: 'toggle'; readonly overlay: Overlay }
  | { readonly type: 'uncover' | 'keyBack' };
