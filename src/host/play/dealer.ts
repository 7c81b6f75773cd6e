import { dealPosition, randomDealNumber } from '../../engine/deal';
import { newGame } from '../../engine/game';
import { STANDARD_ROTATIONS } from '../../engine/position';
import type { Difficulty, Rating } from '../../engine/verdict';
import type { Results } from '../../solver/jobs/jobs';
import type { GameRecord, Origin } from '../../store/record';
import { dealWords } from '../../text/deals';
import type { Oracle } from './oracle';
import { freshRecord } from '../../play/records';
import { isUnfinished, type OpenedGame } from '../../play/session';
import type { SolverClient } from './solver-client';
import type { Table } from './table';

const SEARCH_MS = 10_000;
/** With no game on the table there is no place to show progress, so the first search is short. */
const FIRST_SEARCH_MS = 2000;
const SPARE_SEARCH_MS = 3000;

interface Wish {
  readonly rotations: number;
  readonly difficulty?: Difficulty;
}

/** Puts games on the table, and keeps the next winnable deal ready. */
export class Dealer {
  private spare?: Wish & { readonly found: Results['deal'] };

  constructor(
    private readonly table: Table,
    private readonly solver: SolverClient,
    private readonly oracle: Oracle,
  ) {}

  /** Asking for a difficulty asks for a winnable deal, whatever the settings say. */
  async newDeal(difficulty?: Difficulty): Promise<void> {
    const { table } = this;
    const wish = this.wishFor(difficulty);
    if (!wish) return this.deal(randomDealNumber(), 'random');
    const ms = table.session.state ? SEARCH_MS : FIRST_SEARCH_MS;
    const spare = this.spareFor(wish);
    if (spare) this.spare = undefined;
    const search = spare?.found
      ? spare
      : await table.search('deal', (signal) => this.find(wish, ms, signal, true));
    if (!search) return;
    if (!search.found) {
      this.deal(randomDealNumber(), 'random');
      return table.say('info', dealWords[table.language].noneFound(wish.rotations));
    }
    const { deal, line } = search.found;
    const start = dealPosition(deal, wish.rotations);
    this.oracle.learn(start, line);
    const rating: Rating = {
      verdict: this.oracle.known(start)?.verdict ?? 'unknown',
      difficulty: wish.difficulty,
    };
    this.put(freshRecord(newGame(start, deal), 'winnable', rating));
  }

  deal(deal: number, origin: Origin, rotations: number = this.table.settings().rotations): void {
    this.put(freshRecord(newGame(dealPosition(deal, rotations), deal), origin));
  }

  async daily(deal: number): Promise<void> {
    const opened = await this.table.session.openDaily(deal);
    if (opened) this.put(opened.record, opened.base);
    else this.deal(deal, 'daily', STANDARD_ROTATIONS);
  }

  put(record: GameRecord, base?: OpenedGame['base']): void {
    const { table } = this;
    const words = dealWords[table.language];
    const leavesGame = table.session.state && table.session.current.id !== record.id;
    const leavesPlay = leavesGame && isUnfinished(table.session.current);
    table.session.begin({ record, base });
    table.show();
    const dealt = record.played ? words.resumed : words.dealt(record.game.deal);
    const wayBack = record.game.steps.length === 0 ? words.undoReturns : words.previousKept;
    if (leavesPlay) table.say('info', `${dealt} ${wayBack}`);
    else table.say('narration', dealt);
  }

  /** Finds the next deal in the background, so that New Deal has no wait. */
  async prepareSpare(signal: AbortSignal): Promise<void> {
    const wish = this.wishFor();
    if (!wish || this.spareFor(wish)) return;
    const found = await this.find(wish, SPARE_SEARCH_MS, signal, false);
    if (!signal.aborted) this.spare = { ...wish, found };
  }

  private wishFor(asked?: Difficulty): Wish | undefined {
    const { deals, difficulty, rotations } = this.table.settings();
    if (!asked && deals === 'random') return undefined;
    // A newcomer's first game is an easy one.
    const unchosen = this.table.session.state ? undefined : 'easy';
    return { rotations, difficulty: asked ?? (difficulty === 'any' ? unchosen : difficulty) };
  }

  private spareFor({ rotations, difficulty }: Wish): Dealer['spare'] {
    const { spare } = this;
    return spare?.rotations === rotations && spare.difficulty === difficulty ? spare : undefined;
  }

  private find(wish: Wish, ms: number, signal: AbortSignal, urgent: boolean): Promise<Results['deal']> {
    return this.solver.run({ kind: 'deal', seed: randomDealNumber(), ...wish, ms }, signal, urgent);
  }
}
