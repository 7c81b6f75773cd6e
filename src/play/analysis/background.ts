import { FANS } from '../../engine/piles';
import { isWon, type Position } from '../../engine/position';
import { routesHome } from '../../engine/slide';
import type { Context } from '../state';
import { wantedDealOf } from '../wanted-deal';

const STUCK_MS = 1000;
/** Long enough to look over the whole table. */
export const NUDGE_OFFER_MS = 15_000;

const canPlayHome = (position: Position): boolean => FANS.some((fan) => routesHome(position, fan).length > 0);

/** Work that is started again whenever its key changes, and stopped when it has none. */
class KeyedTask {
  private key?: string;
  private controller?: AbortController;

  constructor(private readonly work: (signal: AbortSignal) => Promise<unknown>) {}

  follow(key: string | undefined): void {
    if (key === this.key) return;
    this.key = key;
    this.controller?.abort();
    if (key !== undefined) void this.work((this.controller = new AbortController()).signal);
  }
}

/** What the solver does unasked while the table is in view: par, dead ends, the live indicator, the next deal. */
export class BackgroundAnalysis {
  private readonly position = new KeyedTask((signal) => this.examinePosition(signal));
  private readonly mode = new KeyedTask(async (signal) => this.context.mode.examine?.(this.context, signal));
  private readonly game = new KeyedTask((signal) => this.examineGame(signal));

  constructor(private readonly context: Context) {}

  /** Starts what the state now calls for, and cancels what it no longer does. */
  follow(): void {
    const { mode, state } = this.context;
    const { presence, revision, settings } = state;
    const isActive = presence.visible && mode.isAnalysedUnasked;
    this.position.follow(isActive ? `${revision} ${settings.liveVerdict}` : undefined);
    this.mode.follow(presence.visible && mode.examine ? `${revision}` : undefined);
    this.game.follow(isActive ? this.context.shown.record.id : undefined);
  }

  private async examineGame(signal: AbortSignal): Promise<void> {
    const { session, solver, proofs, deals } = this.context;
    const { id, game, rating } = session.current;
    if (rating.par === undefined && this.context.state.unwon?.id !== id) {
      const answer = proofs.known(game.start);
      // A grade that is stored stays, even if it was given by another measure.
      const known = {
        difficulty: rating.difficulty,
        line: answer?.verdict === 'winnable' ? answer.line : undefined,
      };
      const rated = await solver.run({ kind: 'rate', position: game.start, known }, signal, false);
      if (rated?.verdict === 'lost') proofs.learnLost(game.start);
      if (rated && !rated.line) this.context.remember({ unwon: { id, verdict: rated.verdict } });
      else if (rated && session.current.id === id) {
        const { line, ...found } = rated;
        proofs.learn(game.start, line!);
        session.amend({ rating: found });
      }
    }
    const wanted = wantedDealOf(this.context.state);
    if (wanted) await deals.prepareSpare(wanted, signal);
  }

  private async examinePosition(signal: AbortSignal): Promise<void> {
    const { game, proofs, state } = this.context;
    const { position } = game;
    if (isWon(position)) return;
    const isOnWinningLine = proofs.known(position)?.verdict === 'winnable';
    const hasPlay = canPlayHome(position);
    const mayBeStuck = position.rotations === 0 && !isOnWinningLine && !hasPlay;
    if (!hasPlay) {
      const timer = setTimeout(
        () => this.isCurrent(position, signal) && this.context.note({ offersNudge: true }),
        NUDGE_OFFER_MS,
      );
      signal.addEventListener('abort', () => clearTimeout(timer));
    }
    await Promise.all([
      mayBeStuck && this.checkStuck(position, signal),
      state.settings.liveVerdict && this.checkVerdict(position, signal),
    ]);
  }

  private async checkStuck(position: Position, signal: AbortSignal): Promise<void> {
    const { context } = this;
    const result = await context.solver.run({ kind: 'advance', position, ms: STUCK_MS }, signal, false);
    if (!this.isCurrent(position, signal) || result?.progress !== 'none') return;
    context.proofs.learnLost(position);
    const cause = await context.solver.run({ kind: 'obstacle', position }, signal, false);
    if (this.isCurrent(position, signal)) context.note({ stuck: { cause } });
  }

  private async checkVerdict(position: Position, signal: AbortSignal): Promise<void> {
    const { context } = this;
    context.note({ liveVerdict: context.proofs.known(position)?.verdict ?? 'checking' });
    if (context.game.cursor > 0) context.session.markHelped();
    const { verdict } = await context.proofs.askInGame(context.game, signal, false);
    if (this.isCurrent(position, signal) && verdict !== context.state.aboutPosition.liveVerdict)
      context.note({ liveVerdict: verdict });
  }

  /** The signal alone would be late while a snapshot waits for the disk. */
  private isCurrent(position: Position, signal: AbortSignal): boolean {
    return !signal.aborted && this.context.game.position === position;
  }
}
