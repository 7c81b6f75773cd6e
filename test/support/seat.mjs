import { setImmediate as nextTurn } from 'node:timers/promises';
import * as v from 'valibot';
import { until } from '../../scripts/lib/wait.mjs';
import { newGame } from '../../src/engine/game.ts';
import { GameController } from '../../src/play/controller.ts';
import { putOnTable } from '../../src/play/dealing.ts';
import { PageLink } from '../../src/play/page-link.ts';
import { tableRequest } from '../../src/protocol/actions.ts';
import { LINES } from '../../src/puzzles/lists.ts';
import { serve } from '../../src/solver/jobs/worker.ts';
import { freshGame } from '../../src/play/records.ts';
import { Disk } from './disk.mjs';

const DEFAULTS = {
  language: 'en',
  coach: true,
  showClock: true,
  fourColourDeck: false,
  oneClickPlay: false,
  liveVerdict: false,
  deals: 'winnable',
  difficulty: 'auto',
  rotations: 3,
  location: 'editor',
  whenWorkEnds: 'tell',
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
  puzzleReads = 0;

  constructor({ visible = false, disk = new Disk(), startWorker, noteCounts = new Map(), ...settings } = {}) {
    this.disk = disk;
    this.controller = new GameController({
      store: disk.fresh,
      startWorker: startWorker ?? this.workers.start,
      settings: { ...DEFAULTS, ...settings },
      noteCounts: { get: () => noteCounts.get('all') ?? {}, set: (counts) => noteCounts.set('all', counts) },
      readPuzzles: async () => (this.puzzleReads++, LINES),
      actions: { openFile: { run: (context, record) => putOnTable(context, { record }), bringsPlay: true } },
    });
    this.link = new PageLink(this.controller, ({ snapshot, answered }) => {
      this.snapshots.push(snapshot);
      this.answered = answered;
    });
    this.controller.setPresence({ open: visible, visible, focused: visible });
    Seat.taken.push(this);
  }

  static taken = [];

  /** For `afterEach`. */
  static leaveAll() {
    for (const { controller } of Seat.taken.splice(0)) void controller.close();
  }

  get snapshot() {
    return this.snapshots.at(-1);
  }

  get notice() {
    return this.snapshot.notice;
  }

  get game() {
    return this.controller.game;
  }

  get record() {
    return this.controller.session.current;
  }

  configure(settings) {
    this.controller.setSettings({ ...this.controller.state.settings, ...settings });
  }

  /** Runs an action as a command does, and waits for its snapshot. */
  async do(name, argument) {
    await this.controller.dispatch({ name, argument });
    await nextTurn();
  }

  /** Runs an action as the page does. */
  async act(name, argument, revision = this.snapshot.revision, serial = ++this.serial) {
    const { action } = v.parse(tableRequest, {
      type: 'action',
      serial,
      revision,
      action: { name, argument },
    });
    await this.link.act(action, serial, revision);
    await nextTurn();
  }

  /** Takes a game or a position. */
  put(source, origin = 'imported', rating = undefined) {
    const record = freshGame(source.start ? source : newGame(source), origin, rating);
    return this.do('openFile', record);
  }

  move(move, ...rest) {
    if (move === 'R') return this.act('rotate', undefined, ...rest);
    const [from, to] = move.split('-');
    return this.act('move', { from, to }, ...rest);
  }

  until(what, probe) {
    return until(what, () => probe(this.snapshot), { timeout: 15_000, interval: 2 });
  }
}
