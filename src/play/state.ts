import type * as v from 'valibot';
import type { Cause } from '../coach/cause';
import type { Card } from '../engine/cards';
import type { Game } from '../engine/game';
import type { Step } from '../engine/moves';
import type { Position } from '../engine/position';
import type { Difficulty, Verdict } from '../engine/verdict';
import type { Highlight, ModeView, Notice, Options, Searching } from '../protocol/snapshot';
import type { PuzzleHistory, PuzzleRecord } from '../store/puzzle-record';
import type { GameRecord } from '../store/record';
import type { Entry } from '../store/result';
import type { Language } from '../text/language';
import type { Advice } from './analysis/advice';
import type { DealFinder } from './analysis/deal-finder';
import type { ProofCache } from './analysis/proof-cache';
import type { SolverClient } from './analysis/solver-client';
import type { PlayerClock } from './player-date';
import type { PuzzleSession } from './puzzles/session';
import type { Session, SessionState } from './session';

// The state, a mode and an action refer to each other, so their types stand together.

export interface Settings extends Options {
  readonly deals: 'winnable' | 'random';
  readonly difficulty: Difficulty | 'any' | 'auto';
  readonly rotations: number;
  readonly liveVerdict: boolean;
}

/** Whether the table's tab exists, can be seen, and is in the focused window. */
export interface Presence {
  readonly open: boolean;
  readonly visible: boolean;
  readonly focused: boolean;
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

/** What holds for the position on show alone, and is dropped with it. */
export interface AboutPosition {
  /** The cards that the step to here carried. */
  readonly moved?: readonly Card[];
  readonly notice?: Notice;
  readonly highlight?: Highlight;
  /** The hint that this notice shows. */
  readonly hint?: { readonly noticeId: number; readonly step: Step };
  readonly watching?: Watching;
  readonly stuck?: boolean;
  /** What is proved after the player's last step, in a mode that judges each. */
  readonly judgement?: { readonly verdict: Verdict; readonly cause?: Cause };
  readonly liveVerdict?: Verdict | 'checking';
}

export interface State {
  readonly settings: Settings;
  readonly presence: Presence;
  readonly mode: Mode;
  /** None until the first game is dealt or loaded. */
  readonly session?: SessionState;
  /** Goes up whenever the position on show changes. */
  readonly revision: number;
  /** The positions of the last few revisions, the present one last. */
  readonly recent: readonly Position[];
  readonly here: AboutPosition;
  readonly search?: Search;
  /** What the last hint followed. It holds for every position on its line, in any game. */
  readonly advice?: Advice;
  /** The card that the last hint or nudge worked for, while play goes forward and it has not been reached. */
  readonly goal?: Card;
  readonly noticeCount: number;
  readonly lastUndoAt: number;
  readonly offersLessons: boolean;
  /** The last game whose start the solver could not win. A loss is not saved, since no replay could check it. */
  readonly unwon?: { readonly id: string; readonly verdict: Verdict };
  /** The results of all games, as last read. */
  readonly results: readonly Entry[];
  /** The puzzles tried and the mistakes kept, as last read. */
  readonly puzzles: PuzzleHistory;
  readonly clock: PlayerClock;
}

/** What a mode has on the table. */
export interface Shown {
  /** Changes when other cards are dealt. */
  readonly key: string;
  readonly game: Game;
  /** The saved game that this is a part of, if it is one. */
  readonly record?: GameRecord;
  /** The link's path and the result line of what is not a deal. */
  readonly share?: { readonly path: string; readonly result: (state: State) => string };
}

/** A way to use the table. A mode never changes: it gives the one that follows it. */
export interface Mode {
  /** Nothing while there is no game yet. */
  shown(state: State): Shown | undefined;
  /** Keeps a changed game wherever this mode keeps its game. */
  withGame(game: Game, context: Context): Mode;
  view(state: State): ModeView & { readonly canUndo?: boolean; readonly canRedo?: boolean };
  /** Its own actions, which come before those in the table. */
  readonly actions: Actions;
  /** What is saved of it as the puzzle on the table, whenever it changes. */
  readonly puzzle?: PuzzleRecord;
  /** Why no card can be moved, if none can. */
  readonly refusesMoves?: (language: Language) => string;
  /** Notes that the solver has helped. A mode without this gets no advice. */
  readonly markHelped?: (context: Context) => void;
  /** Runs for each position while the table is in view, until that position goes. */
  readonly examine?: (context: Context, signal: AbortSignal) => Promise<void>;
  readonly runsClock?: boolean;
  readonly isAnalysedUnasked?: boolean;
}

/** What an action works with. Each change goes through the controller, which is the state's only writer. */
export interface Context {
  readonly state: State;
  readonly shown: Shown;
  readonly game: Game;
  readonly language: Language;
  readonly session: Session;
  readonly puzzles: PuzzleSession;
  readonly solver: SolverClient;
  readonly proofs: ProofCache;
  readonly deals: DealFinder;
  /** The search in the state: it resolves to nothing if it is cancelled. */
  readonly searching: Promise<unknown>;
  /** Reads the results again. If the disk refuses, those in the state stay. */
  loadResults(): Promise<readonly Entry[]>;
  update(change: Partial<State>): void;
  updateHere(change: AboutPosition): void;
  say(tone: Notice['tone'], text: string, more?: Pick<Notice, 'buttons'> & { highlight?: Highlight }): void;
  setGame(game: Game, moved?: readonly Card[]): void;
  /** Starts a mode or, given none, returns to the game in progress. */
  show(mode?: Mode): void;
  /** A cancelled search gives nothing, so no answer comes late. */
  search<T>(search: Search, work: (signal: AbortSignal) => Promise<T>): Promise<{ found: T } | undefined>;
}

export interface ActionSpec<Argument = unknown> {
  run(context: Context, argument: Argument): unknown;
  /** An action whose argument does not fit is dropped. */
  readonly argument?: v.GenericSchema<unknown, Argument>;
  /** Whether it means the same now as in the position that the player saw. Left out, it always does. */
  stillHolds?(seen: Position, now: Position, argument: Argument): boolean;
  /** It brings its own game to the table, and later input is meant for that game. */
  readonly deals?: boolean;
  /** It waits for a page to tell the player's date. */
  readonly needsDate?: boolean;
  /** It puts a question to the player, which the table must not close by taking the focus. */
  readonly asks?: boolean;
  /** It does not open the table, and waits for no game and no other input. */
  readonly awayFromTable?: boolean;
}

export type Actions = Readonly<Record<string, ActionSpec>>;

/** Infers the type of the argument from its schema. */
export const action = <Argument>(spec: ActionSpec<Argument>): ActionSpec => spec;

/** An action that means something else in any other position than the one that the player saw. */
export const positional = (run: ActionSpec['run']): ActionSpec => ({ run, stillHolds: () => false });
