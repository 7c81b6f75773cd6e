import { FANS, isFoundation } from '../../engine/piles';
import { isWon, type Position } from '../../engine/position';
import { routesOf } from '../../engine/slide';
import type { Verdict } from '../../engine/verdict';
import { adviceWords } from '../../text/advice';
import type { Dealer } from './dealer';
import type { Oracle } from './oracle';
import type { SolverClient } from './solver-client';
import type { Table } from './table';

const STUCK_MS = 1000;
const LIVE_VERDICT_MS = 3000;

const canPlayHome = (position: Position): boolean =>
  FANS.some((fan) => routesOf(position, fan).some(({ to }) => isFoundation(to)));

/** What the solver does unasked while the table is in view: par, dead ends, the live indicator, the next deal. */
export class Lookout {
  stuck = false;
  verdict?: Verdict | 'checking';
  private game?: { readonly id: string; readonly controller: AbortController };
  private position?: { readonly key: string; readonly controller: AbortController };

  constructor(
    private readonly table: Table,
    private readonly solver: SolverClient,
    private readonly oracle: Oracle,
    private readonly dealer: Dealer,
  ) {}

  /** Starts what the table now calls for, and cancels what it no longer does. */
  update(isInView: boolean): void {
    const { table } = this;
    const isActive = isInView && !table.aside;
    const key = isActive ? `${table.revision} ${table.settings().liveVerdict}` : undefined;
    if (key !== this.position?.key) {
      this.position?.controller.abort();
      this.stuck = false;
      this.verdict = undefined;
      this.position = key === undefined ? undefined : { key, controller: new AbortController() };
      if (this.position) this.examinePosition(this.position.controller.signal);
    }
    const id = isActive ? table.session.current.id : undefined;
    if (id !== this.game?.id) {
      this.game?.controller.abort();
      this.game = id === undefined ? undefined : { id, controller: new AbortController() };
      if (this.game) void this.examineGame(this.game.controller.signal);
    }
  }

  private async examineGame(signal: AbortSignal): Promise<void> {
    const { session } = this.table;
    const { id, game, rating } = session.current;
    if (rating.par === undefined && rating.verdict !== 'lost') {
      const rated = await this.solver.run({ kind: 'rate', position: game.start }, signal, false);
      if (rated && rated.verdict !== 'unknown' && session.current.id === id) {
        const { line, ...found } = rated;
        if (line) this.oracle.learn(game.start, line);
        session.amend({ rating: found });
        this.table.redraw();
      }
    }
    await this.dealer.prepareSpare(signal);
  }

  private examinePosition(signal: AbortSignal): void {
    const { position } = this.table.game;
    if (isWon(position)) return;
    const isOnWinningLine = this.oracle.known(position)?.verdict === 'winnable';
    if (position.rotations === 0 && !isOnWinningLine && !canPlayHome(position))
      void this.checkStuck(position, signal);
    if (this.table.settings().liveVerdict) void this.checkVerdict(position, signal);
  }

  private async checkStuck(position: Position, signal: AbortSignal): Promise<void> {
    const result = await this.solver.run({ kind: 'advance', position, ms: STUCK_MS }, signal, false);
    if (signal.aborted || result?.progress !== 'none') return;
    this.stuck = true;
    this.table.say('narration', adviceWords[this.table.language].stuck);
  }

  private async checkVerdict(position: Position, signal: AbortSignal): Promise<void> {
    this.verdict = this.oracle.known(position)?.verdict ?? 'checking';
    if (this.table.game.cursor > 0) this.table.session.markHelped();
    const { verdict } = await this.oracle.ask(position, LIVE_VERDICT_MS, signal, false);
    if (signal.aborted || verdict === this.verdict) return;
    this.verdict = verdict;
    this.table.redraw();
  }
}
