import { setImmediate as nextTurn } from 'node:timers/promises';
import { until } from '../../scripts/lib/wait.mjs';
import { newGame } from '../../src/engine/game.ts';
import { carryOut } from '../../src/host/play/intents.ts';
import { Parlour } from '../../src/host/play/parlour.ts';
import { serve } from '../../src/solver/jobs/worker.ts';
import { freshRecord } from '../../src/play/records.ts';
import { Disk } from './disk.mjs';

const DEFAULTS = {
  language: 'en',
  coach: true,
  showClock: true,
  fourColourDeck: false,
  liveVerdict: false,
  deals: 'winnable',
  difficulty: 'any',
  rotations: 3,
};

/** Solver workers on this thread. While `held`, their replies wait for `release`. */
export class Workers {
  all = [];
  held = false;
  waiting = [];

  start = async ({ onReply, onDeath }) => {
    const reply = (message) => (this.held ? this.waiting.push(() => onReply(message)) : onReply(message));
    const take = serve(reply, setImmediate);
    const worker = {
      orders: [],
      isRunning: true,
      post(order) {
        worker.orders.push(order);
        if (worker.isRunning) take(order);
      },
      stop() {
        worker.isRunning = false;
        take({ id: 0 });
      },
      kill() {
        worker.stop();
        onDeath();
      },
    };
    this.all.push(worker);
    return worker;
  };

  release() {
    this.held = false;
    for (const deliver of this.waiting.splice(0)) deliver();
  }
}

/** The whole game short of VS Code, for one test. Unless it is `visible`, the solver does nothing unasked. */
export class Seat {
  workers = new Workers();
  snapshots = [];
  serial = 0;

  constructor({ visible = false, disk = new Disk(), startWorker, ...settings } = {}) {
    this.settings = { ...DEFAULTS, ...settings };
    this.disk = disk;
    this.parlour = new Parlour({
      store: disk.fresh,
      startWorker: startWorker ?? this.workers.start,
      settings: () => this.settings,
      publish: (snapshot) => this.snapshots.push(snapshot),
    });
    this.parlour.setPresence(visible, visible);
    Seat.taken.push(this);
  }

  static taken = [];

  /** For `afterEach`. */
  static leaveAll() {
    for (const { parlour } of Seat.taken.splice(0)) parlour.dispose();
  }

  get snapshot() {
    return this.snapshots.at(-1);
  }

  get notice() {
    return this.snapshot.notice;
  }

  get game() {
    return this.parlour.table.game;
  }

  get record() {
    return this.parlour.table.session.current;
  }

  /** Runs a task in its turn, and waits for its snapshot. */
  async do(task) {
    await this.parlour.inTurn(() => task(this.parlour), { needsGame: false });
    await nextTurn();
  }

  /** Takes a game or a position. */
  put(source) {
    return this.do(({ dealer }) =>
      dealer.put(freshRecord(source.start ? source : newGame(source), 'imported')),
    );
  }

  intend(intent, revision = this.snapshot.revision, serial = ++this.serial) {
    return this.do((parlour) => carryOut(parlour, serial, revision, intent));
  }

  move(move, ...rest) {
    const [from, to] = move.split('-');
    return this.intend({ kind: 'move', from, to }, ...rest);
  }

  until(what, probe) {
    return until(what, () => probe(this.snapshot), { timeout: 15_000, interval: 2 });
  }
}
