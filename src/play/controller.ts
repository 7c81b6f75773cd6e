import * as v from 'valibot';
import type { Card } from '../engine/cards';
import type { Game } from '../engine/game';
import { ARGUMENTS, type ActionName, type ClockReport, type Request } from '../protocol/actions';
import type { Notice, Snapshot } from '../protocol/snapshot';
import { Catalog } from '../puzzles/catalog';
import { Backoff } from '../store/backoff';
import { PLATFORM } from '../store/dependencies';
import type { Entry } from '../store/result';
import { UnreadableError, type Store } from '../store/store';
import { hostWords } from '../text/host';
import type { Language } from '../text/language';
import { playWords } from '../text/play';
import { ACTIONS } from './actions';
import { Autoplay } from './analysis/autoplay';
import { BackgroundAnalysis } from './analysis/background';
import { CoachMemory, type NoteCountStore } from './analysis/coach-memory';
import { DealFinder } from './analysis/deal-finder';
import { ProofCache } from './analysis/proof-cache';
import { SolverClient, type StartWorker } from './analysis/solver-client';
import { atMost } from './at-most';
import { boardOf } from './board';
import { newDeal } from './dealing';
import { modeOf } from './modes';
import { todayOf } from './player-date';
import { Session, gameOf, type OpenedPlay } from './session';
import { snapshotOf } from './snapshot';
import type { AboutPosition, ActionSpec, Actions, Context, Memory, Mode, Presence } from './state';
import type { Review, Search, Settings, Shown, State } from './state';
import { BEAT_MS } from './stopwatch';
import { ABSENT, initialState, shownOf, withChange, withNewRevision } from './transitions';
import { TurnQueue } from './turn-queue';

export interface Dependencies {
  readonly store: Store;
  readonly startWorker: StartWorker;
  readonly settings: Settings;
  readonly noteCounts: NoteCountStore;
  /** Gives the lines of the puzzles' lists. */
  readonly readPuzzles: () => Promise<readonly string[]>;
  /** The actions that need the editor. */
  readonly actions?: Actions;
}

/** Where an action came from a page. */
export interface Source {
  /** The revision that the page showed. */
  readonly revision?: number;
  /** Called in the action's turn; it may still refuse it. */
  readonly admit: () => boolean;
}

/** A page that takes longer than this to load is not waited for. */
const PAGE_LOAD_MS = 10_000;

type Listener = (snapshot: Snapshot, state: State) => void;

/** The whole game, short of VS Code: it runs actions in order, writes the state, and publishes snapshots. */
export class GameController implements Context {
  readonly session: Session;
  readonly solver: SolverClient;
  readonly proofs: ProofCache;
  readonly deals: DealFinder;
  searching: Promise<unknown> = Promise.resolve();
  private current: State;
  private readonly store: Store;
  private readonly readPuzzles: Dependencies['readPuzzles'];
  private readonly coach: CoachMemory;
  private resultsKey?: string;
  private hasResults = false;
  private onDateKnown = (): void => {};
  private dateKnown = this.awaitDate();
  private readonly actions: Actions;
  private readonly turns = new TurnQueue();
  private readonly listeners: Listener[] = [];
  private readonly autoplay = new Autoplay(this);
  private readonly background = new BackgroundAnalysis(this);
  private searchController?: AbortController;
  private isPublishDue = false;
  private beatTimer?: ReturnType<typeof setTimeout>;
  private readonly readRetry = new Backoff(() => this.readStore(), PLATFORM.after);
  private isClosed = false;

  constructor({ store, startWorker, settings, noteCounts, readPuzzles, actions }: Dependencies) {
    this.current = initialState(settings);
    this.store = store;
    this.readPuzzles = readPuzzles;
    this.actions = { ...ACTIONS, ...actions };
    this.session = new Session(
      store,
      () => this.update({ session: this.session.state }),
      () => todayOf(this.state.clock),
    );
    this.solver = new SolverClient(startWorker);
    this.proofs = new ProofCache(this.solver);
    this.coach = new CoachMemory(noteCounts);
    this.deals = new DealFinder(this.solver);
    const opened = this.readStore().then(() => this.update({ offersLessons: this.session.isFirstUse }));
    void this.turns.block(() => atMost(store.slowOpenMs, opened));
  }

  get state(): State {
    return this.current;
  }

  get mode(): Mode {
    return modeOf(this.state);
  }

  get shown(): Shown {
    return shownOf(this.state)!;
  }

  get game(): Game {
    return this.shown.game;
  }

  get language(): Language {
    return this.state.settings.language;
  }

  /** How an action that works in every mode is to be run. */
  specOf(name: ActionName): Omit<ActionSpec, 'run' | 'stillHolds'> {
    return this.actions[name] ?? {};
  }

  /** Resolves when the action has ended, its search included. */
  async dispatch(action: Request, source?: Source): Promise<void> {
    const { awayFromTable, needsDate, needsResults, bringsPlay = false } = this.specOf(action.name);
    if (awayFromTable && !source) return void (await this.run(action));
    if (needsDate) void this.turns.block(() => atMost(PAGE_LOAD_MS, this.dateKnown));
    if (needsResults && !this.hasResults)
      void this.turns.block(() => atMost(this.store.slowOpenMs, this.loadResults()));
    if (!bringsPlay) void this.turns.block(() => this.fillTable());
    // The last move is shown first, or a stream of input would keep the picture waiting.
    const { saving } = this.session;
    if (saving) void this.turns.block(() => saving);
    try {
      await this.turns.start(() => this.run(action, source), bringsPlay);
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      this.say('refusal', hostWords[this.language].storage.cannotOpen);
    }
  }

  onSnapshot(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Takes up what other windows have played since this one last looked. */
  catchUp(): Promise<void> {
    return this.turns.block(async () => {
      // With no game yet, the first read or its retry is under way.
      if (this.isShowing || this.session.isFirstUse) await this.session.diskWait.forRead(this.readStore());
    });
  }

  setPresence(presence: Presence): void {
    const wasAttended = isAttended(this.state.presence);
    // Nobody waits for an answer on a hidden table, but a deal must still come, and a review goes on.
    const isLeft = this.state.presence.visible && !presence.visible;
    const { what, outlastsMoves } = this.state.search ?? {};
    this.update({ presence, ...(isLeft && what !== 'deal' && !outlastsMoves && { search: undefined }) });
    // The player may be in another zone by the time that the page is back.
    if (isLeft) this.dateKnown = this.awaitDate();
    if (isAttended(presence) && !wasAttended) void this.catchUp();
  }

  setSettings(settings: Settings): void {
    this.update({ settings });
  }

  setClock({ now, timeZone }: Omit<ClockReport, 'type'>): void {
    this.update({ clock: { timeZone, aheadMs: now - Date.now() } });
    this.onDateKnown();
  }

  async loadResults(): Promise<readonly Entry[]> {
    const results = await this.store.entries().catch(() => this.state.results);
    this.hasResults = true;
    this.update({ results });
    return results;
  }

  async loadCatalog(): Promise<Catalog> {
    if (!this.state.catalog) this.update({ catalog: new Catalog(await this.readPuzzles()) });
    return this.state.catalog!;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.beatTimer);
    this.readRetry.close();
    this.update({ presence: ABSENT });
    this.session.setAttended(false);
    this.autoplay.follow();
    this.solver.dispose();
    await this.session.flush();
  }

  begin(opened: OpenedPlay): void {
    this.session.begin(opened);
    this.write(withNewRevision({ ...this.state, review: undefined, search: undefined }));
  }

  setGame(game: Game, moved?: readonly Card[]): void {
    const { review } = this.state;
    if (review) this.setReview({ ...review, game });
    else this.session.setGame(game);
    this.note({ moved });
  }

  setReview(review: Review | undefined): void {
    this.update({ review });
  }

  note(facts: AboutPosition): void {
    this.update({ aboutPosition: { ...this.state.aboutPosition, ...facts } });
  }

  remember(facts: Partial<Memory>): void {
    this.update(facts);
  }

  say(tone: Notice['tone'], text: string, { buttons, highlight }: Parameters<Context['say']>[2] = {}): void {
    const id = this.state.noticeCount + 1;
    this.update({ noticeCount: id });
    this.note({ notice: { id, tone, text, buttons }, highlight });
  }

  search<T>(search: Search, work: (signal: AbortSignal) => Promise<T>): Promise<{ found: T } | undefined> {
    this.update({ search });
    const { signal } = (this.searchController = new AbortController());
    const ended = work(signal).then((found) => {
      if (signal.aborted) return undefined;
      this.update({ search: undefined });
      return { found };
    });
    this.searching = ended;
    return ended;
  }

  cancelSearch(): void {
    this.update({ search: undefined });
  }

  private get isShowing(): boolean {
    return shownOf(this.state) !== undefined;
  }

  private get lacksCatalog(): boolean {
    return this.mode.needsCatalog === true && !this.state.catalog;
  }

  private awaitDate(): Promise<void> {
    const earlier = this.onDateKnown;
    return new Promise<void>((resolve) => (this.onDateKnown = resolve)).then(earlier);
  }

  /** Deals a game if there is nothing to show, and none is on its way. */
  private async fillTable(): Promise<void> {
    if (!this.isShowing && this.state.search?.what === 'deal') await this.searching;
    if (!this.isShowing) await this.session.dealUnasked(() => newDeal(this));
    if (this.lacksCatalog) await this.loadCatalog();
  }

  private async readStore(): Promise<void> {
    await this.session.catchUp();
    if (this.session.needsRetry) this.readRetry.failed();
    else this.readRetry.succeeded();
  }

  private keepClock(): void {
    if (this.beatTimer !== undefined || this.isClosed || !this.session.state?.clockRunning) return;
    this.beatTimer = setTimeout(() => {
      this.beatTimer = undefined;
      this.session.beat();
      this.keepClock();
    }, BEAT_MS);
  }

  private run({ name, argument }: Request, source?: Source): unknown {
    if (source && !source.admit()) return undefined;
    // A page waits for an answer even to an action that changes nothing.
    this.publishSoon();
    const { mode } = this;
    // The schema of the same name gives the argument the type that the action takes.
    const spec = (mode.actions[name] ?? this.actions[name]) as ActionSpec | undefined;
    if (!spec) return mode.refusal && this.say('refusal', mode.refusal(this.language, this.state));
    const parsed = v.safeParse(ARGUMENTS[name], argument);
    if (!parsed.success) return undefined;
    const age = this.state.revision - (source?.revision ?? this.state.revision);
    if (age !== 0 && spec.stillHolds) {
      const seen = age > 0 ? this.state.recent.at(-1 - age) : undefined;
      if (!seen || !spec.stillHolds(seen, this.game.position, parsed.output))
        return this.say('refusal', playWords[this.language].tooLate);
    }
    return spec.run(this, parsed.output);
  }

  private update(change: Partial<State>): void {
    this.write(withChange(this.state, change));
  }

  private write(state: State): void {
    const endsSearch = state.search !== this.current.search;
    this.current = state;
    if (endsSearch) this.searchController?.abort();
    this.publishSoon();
  }

  /** Many changes in one turn make one snapshot. */
  private publishSoon(): void {
    if (this.isPublishDue) return;
    this.isPublishDue = true;
    void Promise.resolve().then(async () => {
      // A move reaches the disk before anything shows it.
      while (this.session.saving || this.lacksCatalog) await (this.session.saving ?? this.loadCatalog());
      if (this.isShowing) this.startEffects();
      this.isPublishDue = false;
      if (!this.isShowing) return;
      const snapshot = snapshotOf(this.state);
      for (const listener of this.listeners) listener(snapshot, this.state);
    });
  }

  /** Brings the clock, the timers and the solver in line with the state. */
  private startEffects(): void {
    const { presence, settings } = this.state;
    this.session.setAttended(isAttended(presence) && this.mode.runsClock === true);
    this.update({ session: this.session.state });
    this.keepClock();
    this.autoplay.follow();
    if (presence.visible && settings.coach && this.mode.showsNotes)
      this.update({ quietNotes: this.coach.meet(boardOf(this.game.position).checks) });
    // What follows would compete with the page for the processor.
    if (presence.loading) return;
    this.background.follow();
    if (!presence.visible) this.solver.rest();
    const { session } = this.state;
    // The day's first move in a game adds to the streak of days.
    const resultsKey = `${session?.record.id} ${!!session?.record.win} ${gameOf(session)?.movedOn}`;
    if (resultsKey !== this.resultsKey) void this.loadResults();
    this.resultsKey = resultsKey;
  }
}

const isAttended = ({ visible, focused }: Presence): boolean => visible && focused;
