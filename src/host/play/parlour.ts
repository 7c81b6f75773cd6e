import { rotationsUsed } from '../../engine/game';
import type { DealView, GameView, Snapshot } from '../../protocol/snapshot';
import type { GameStore } from '../../store/store';
import { Advisor } from './advisor';
import { atMost } from '../../play/at-most';
import { Autoplay } from './autoplay';
import { boardOf } from './board';
import { Dealer } from './dealer';
import { History } from './history';
import { Lookout } from './lookout';
import { Oracle } from './oracle';
import { Review } from './review';
import { Session } from '../../play/session';
import type { Settings } from './settings';
import { SolverClient, type StartWorker } from './solver-client';
import { Table } from './table';

/** Input waits this long for a deal that is on its way, so that it reaches the game it was meant for. */
const HOLD_MS = 1000;

export interface Turn {
  /** Later input waits a moment for this task to end. */
  readonly holds?: boolean;
  /** Where there is no game yet, one is dealt first. */
  readonly needsGame?: boolean;
}

export interface Surroundings {
  readonly store: GameStore;
  readonly startWorker: StartWorker;
  readonly settings: () => Settings;
  readonly publish: (snapshot: Snapshot) => void;
}

/** The whole game, short of VS Code: its parts, the order of its input, and its snapshots. */
export class Parlour {
  readonly table: Table;
  readonly oracle: Oracle;
  readonly history: History;
  readonly dealer: Dealer;
  readonly advisor: Advisor;
  readonly autoplay: Autoplay;
  /** The serial of the page's last intent that has had its turn. */
  answered = 0;
  offersLessons = false;
  private readonly solver: SolverClient;
  private readonly lookout: Lookout;
  private presence = { visible: false, focused: false };
  private turn: Promise<unknown>;
  private isRedrawDue = false;

  constructor(private readonly around: Surroundings) {
    this.table = new Table(new Session(around.store, () => {}), around.settings, () => this.redraw());
    this.solver = new SolverClient(around.startWorker);
    this.oracle = new Oracle(this.solver);
    this.history = new History(this.table);
    this.dealer = new Dealer(this.table, this.solver, this.oracle);
    this.advisor = new Advisor(this.table, this.solver, this.oracle);
    this.autoplay = new Autoplay(this.table, this.oracle, this.advisor);
    this.lookout = new Lookout(this.table, this.solver, this.oracle, this.dealer);
    this.turn = this.takeUpStoredGame().then(() => (this.offersLessons = !this.table.session.state));
  }

  /** Runs input in the order in which it came. */
  inTurn(task: () => unknown, { holds = false, needsGame = true }: Turn = {}): Promise<void> {
    const started = this.turn.then(async () => {
      if (needsGame && !this.table.session.state) await this.dealer.newDeal();
      return { done: (async () => void (await task()))() };
    });
    this.turn = started.then(({ done }) => (holds ? atMost(HOLD_MS, done) : undefined)).catch(() => {});
    return started.then(({ done }) => done);
  }

  /** Takes up what other windows have played since this one last looked. */
  async catchUp(): Promise<void> {
    await (this.turn = this.turn.then(() => this.takeUpStoredGame()));
  }

  setPresence(visible: boolean, focused: boolean): void {
    const wasAttended = this.presence.visible && this.presence.focused;
    this.presence = { visible, focused };
    if (visible && focused && !wasAttended) void this.catchUp();
    if (!visible) this.autoplay.setPaused(true);
    this.redraw();
  }

  dispose(): void {
    this.presence = { visible: false, focused: false };
    this.autoplay.stop();
    this.table.session.setAttended(false);
    this.solver.dispose();
  }

  private async takeUpStoredGame(): Promise<void> {
    if ((await this.table.session.catchUp()) && !this.table.aside) this.table.show();
  }

  private redraw(): void {
    if (this.isRedrawDue) return;
    this.isRedrawDue = true;
    // A win reaches the disk before anything shows it.
    void Promise.resolve(this.table.session.savingWin).then(() => {
      this.isRedrawDue = false;
      if (this.table.session.savingWin) this.redraw();
      else if (this.table.session.state) this.draw();
    });
  }

  private draw(): void {
    const { visible, focused } = this.presence;
    this.table.session.setAttended(visible && focused && !this.table.aside);
    this.lookout.update(visible);
    if (!visible) this.solver.rest();
    this.around.publish(this.snapshot());
  }

  private snapshot(): Snapshot {
    const { table, history } = this;
    const { game, aside } = table;
    const { language, coach, showClock, fourColourDeck } = table.settings();
    const { mode, pointer } = aside?.view(language) ?? { mode: this.gameView(), pointer: table.pointer };
    return {
      revision: table.revision,
      answered: this.answered,
      gameKey: aside?.key ?? table.session.current.id,
      moved: table.moved,
      board: boardOf(game.position),
      moves: game.moveCount,
      rotationsUsed: rotationsUsed(game),
      canUndo: history.canUndo,
      canRedo: history.canRedo,
      deal: this.dealView(),
      mode,
      notice: table.notice,
      pointer,
      searching: table.searching?.what,
      options: { language, coach, showClock, fourColourDeck },
    };
  }

  private gameView(): GameView {
    const { stuck, verdict } = this.lookout;
    const { played, previous } = this.table.session.current;
    const offersLessons = this.offersLessons && !played && previous === undefined;
    return { kind: 'game', stuck, verdict, watching: this.autoplay.view, offersLessons };
  }

  private dealView(): DealView | undefined {
    const { aside, session } = this.table;
    if (aside && !(aside instanceof Review)) return undefined;
    const { game, origin, rating, helped, elapsedMs } = aside?.record ?? session.current;
    return {
      number: game.deal,
      origin,
      rating,
      helped,
      elapsedMs,
      clockRunning: session.state!.clockRunning,
    };
  }
}
