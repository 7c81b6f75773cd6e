import { randomDealNumber } from '../../engine/deal';
import type { Difficulty } from '../../engine/verdict';
import type { Results } from '../../solver/jobs/jobs';
import type { SolverClient } from './solver-client';

const SPARE_SEARCH_MS = 3000;

export interface Wish {
  readonly rotations: number;
  readonly difficulty?: Difficulty;
  /** Deals that the player has met. */
  readonly avoid: readonly number[];
}

/** Finds winnable deals, and keeps the next one ready so that New Deal has no wait. */
export class DealFinder {
  private spare?: Omit<Wish, 'avoid'> & { readonly found: Results['deal'] };

  constructor(private readonly solver: SolverClient) {}

  find(wish: Wish, ms: number, signal: AbortSignal, urgent = true): Promise<Results['deal']> {
    return this.solver.run({ kind: 'deal', seed: randomDealNumber(), ...wish, ms }, signal, urgent);
  }

  async prepareSpare(wish: Wish, signal: AbortSignal): Promise<void> {
    if (this.hasSought(wish)) return;
    const found = await this.find(wish, SPARE_SEARCH_MS, signal, false);
    if (!signal.aborted) this.spare = { rotations: wish.rotations, difficulty: wish.difficulty, found };
  }

  takeSpare(wish: Wish): Results['deal'] {
    if (!this.hasSought(wish)) return undefined;
    const { found } = this.spare!;
    this.spare = undefined;
    return found && wish.avoid.includes(found.deal) ? undefined : found;
  }

  private hasSought({ rotations, difficulty }: Wish): boolean {
    return this.spare?.rotations === rotations && this.spare.difficulty === difficulty;
  }
}
