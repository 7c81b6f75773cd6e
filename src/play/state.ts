import type { Cause } from '../coach/cause';
import type { Card } from '../engine/cards';
import type { Game } from '../engine/game';
import type { Step } from '../engine/moves';
import type { Position } from '../engine/position';
import type { Difficulty, Verdict } from '../engine/verdict';
import type { ActionName, ArgumentOf } from '../protocol/actions';
import type {
  Course,
  FadingNote,
  Highlight,
  ModeView,
  Notice,
  Options,
  Searching,
  Work,
} from '../protocol/snapshot';
import type { Catalog } from '../puzzles/catalog';
import type { PlayRecord } from '../store/record';
import type { Entry } from '../store/result';
import type { Language } from '../text/language';
import type { Advice } from './analysis/advice';
import type { DealFinder } from './analysis/deal-finder';
import type { Findings } from './analysis/findings';
import type { ProofCache } from './analysis/proof-cache';
import type { SolverClient } from './analysis/solver-client';
import type { PlayerClock } from './player-date';
import type { OpenedPlay, Session, SessionState } from './session';

// The state, a mode and an action refer to each other, so their types stand together.

export interface Settings extends Options {
  readonly deals: 'winnable' | 'random';
  readonly difficulty: Difficulty | 'any' | 'auto';
  readonly rotations: number;
  readonly liveVerdict: boolean;
  readonly whenWorkEnds: 'tell' | 'hide' | 'nothing';
}

/** Whether the table is open or only put away, can be seen, and is in the focused window. */
export interface Presence {
  readonly open: boolean;
  readonly visible: boolean;
  readonly focused: boolean;
  /** The table is visible, but its page has not yet asked for the game. */
  readonly loading?: boolean;
}

/** A search that the player is waiting for. It is cancelled when it leaves the state. */
export interface Search {
  readonly what: Searching;
  /** It is about a whole game, wherever the cursor goes. */
  readonly outlastsMoves?: boolean;
  readonly isForHint?: boolean;
}

export interface Watching {
  readonly paused: boolean;
  readonly speed: number;
  /** In single moves. */
  readonly toGo: number;
}

export interface Judgement {
  readonly verdict: Verdict;
  readonly cause?: Cause;
  /** In a puzzle, the task is met. There `lost` means that it no longer can be. */
  readonly isSolved?: boolean;
}

/** What holds for the position on show alone, and is dropped with it. */
export interface AboutPosition {
  /** The cards that the step to here carried. */
  readonly moved?: readonly Card[];
  readonly notice?: Notice;
  readonly highlight?: Highlight;
  /** The hint that this notice shows. */
  readonly hint?: { readonly noticeId: number; readonly step: Step };
  readonly watching?: Watching;
  /** It is proved that no more cards can go home. */
  readonly stuck?: { readonly cause?: Cause };
  /** No card can go home, and the player has not moved for a while. */
  readonly offersNudge?: boolean;
  /** What is proved after the player's last step, in a mode that judges each. */
  readonly judgement?: Judgement;
  /** The step to here solved the puzzle for the first time. */
  readonly isJustSolved?: boolean;
  readonly liveVerdict?: Verdict | 'checking';
}

/** A look back at a played game. It lies over the play on the table, and is not saved. */
export interface Review {
  readonly opened: OpenedPlay;
  /** The game as far as it was played, and the same at the move on show. */
  readonly played: Game;
  readonly game: Game;
  readonly course: Course;
  readonly findings: Findings;
  /** While it is `unasked`, the player has yet to agree that it counts as help. */
  readonly analysis: 'unasked' | 'running' | 'done' | 'cancelled';
}

/** What actions keep from one position to the next. None of it is saved. */
export interface Memory {
  /** What the last hint followed. It holds for every position on its line, in any game. */
  readonly advice?: Advice;
  /** The card that the last hint or nudge worked for, while play goes forward and it has not been reached. */
  readonly goal?: Card;
  readonly lastUndoAt: number;
  readonly offersLessons: boolean;
  readonly quietNotes: readonly FadingNote[];
  readonly work?: Work;
  /** The last game whose start the solver could not win. A loss is not saved, since no replay could check it. */
  readonly unwon?: { readonly id: string; readonly verdict: Verdict };
}

export interface State extends Memory {
  readonly settings: Settings;
  readonly presence: Presence;
  /** None until the first play is dealt or loaded. */
  readonly session?: SessionState;
  readonly review?: Review;
  /** Goes up whenever the position on show changes. */
  readonly revision: number;
  /** The positions of the last few revisions, the present one last. */
  readonly recent: readonly Position[];
  readonly aboutPosition: AboutPosition;
  readonly search?: Search;
  readonly noticeCount: number;
  /** The results of all plays, as last read. */
  readonly results: readonly Entry[];
  /** None until a puzzle is asked for. */
  readonly catalog?: Catalog;
  readonly clock: PlayerClock;
}

/** The play that the table shows, and its game at the move on show. */
export interface Shown {
  readonly record: PlayRecord;
  readonly game: Game;
}

/** A way to use the table. It holds nothing itself: all that it needs is in the play and the state. */
export interface Mode {
  /** The actions that it takes, beyond those that work everywhere. */
  readonly actions: Actions;
  /** What the player is told of any other action. */
  readonly refusal?: (language: Language, state: State) => string;
  view(shown: Shown, state: State): ModeView & { readonly canUndo?: boolean; readonly canRedo?: boolean };
  /** The link's path and the result line of a play that is not a deal. */
  readonly share?: (record: PlayRecord, state: State) => { path: string; result(): string } | undefined;
  /** Runs for each position while the table is in view, until that position goes. */
  readonly examine?: (context: Context, signal: AbortSignal) => Promise<void>;
  /** It is shown, and its actions are run, only once the puzzles are loaded. */
  readonly needsCatalog?: boolean;
  readonly runsClock?: boolean;
  /** The coach's notes would give a puzzle's or a lesson's answer away. */
  readonly showsNotes?: boolean;
  readonly isAnalysedUnasked?: boolean;
}

/** What an action works with. It changes the state only through these operations and the session's. */
export interface Context {
  readonly state: State;
  readonly mode: Mode;
  readonly shown: Shown;
  readonly game: Game;
  readonly language: Language;
  readonly session: Session;
  readonly solver: SolverClient;
  readonly proofs: ProofCache;
  readonly deals: DealFinder;
  /** The search in the state: it resolves to nothing if it is cancelled. */
  readonly searching: Promise<unknown>;
  /** Reads the results again. If the disk refuses, those in the state stay. */
  loadResults(): Promise<readonly Entry[]>;
  loadCatalog(): Promise<Catalog>;
  /** Puts a play on the table, and closes any review. */
  begin(opened: OpenedPlay): void;
  /** Changes the game on show. Outside a review, this saves it. */
  setGame(game: Game, moved?: readonly Card[]): void;
  setReview(review: Review | undefined): void;
  say(tone: Notice['tone'], text: string, more?: Pick<Notice, 'buttons'> & { highlight?: Highlight }): void;
  note(facts: AboutPosition): void;
  remember(facts: Partial<Memory>): void;
  /** A cancelled search gives nothing, so no answer comes late. */
  search<T>(search: Search, work: (signal: AbortSignal) => Promise<T>): Promise<{ found: T } | undefined>;
  cancelSearch(): void;
}

export interface ActionSpec<Argument = unknown> {
  readonly run: (context: Context, argument: Argument) => unknown;
  /** Whether it means the same now as in the position that the player saw. Left out, it always does. */
  readonly stillHolds?: (seen: Position, now: Position, argument: Argument) => boolean;
  /** It brings its own play to the table, and later input is meant for that play. */
  readonly bringsPlay?: boolean;
  /** It waits for a page to tell the player's date. */
  readonly needsDate?: boolean;
  /** As a window's first command, it waits until the results have been read. */
  readonly needsResults?: boolean;
  /** The table must not take the focus, which would close the prompt. */
  readonly showsPrompt?: boolean;
  /** It does not open the table, and waits for no game and no other input. */
  readonly awayFromTable?: boolean;
}

export type Actions = { readonly [Name in ActionName]?: ActionSpec<ArgumentOf<Name>> };

/** An action that means something else in any other position than the one that the player saw. */
export const positional = <Argument>(run: ActionSpec<Argument>['run']): ActionSpec<Argument> => ({
  run,
  stillHolds: () => false,
});
