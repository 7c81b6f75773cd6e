import { randomDealNumber } from '../../engine/deal';
import type { Difficulty } from '../../engine/verdict';
import type { Results } from '../../solver/jobs/jobs';
import type { SolverClient } from './solver-client';

const SPARE_SEARCH_MS = 3000;

export interface WantedDeal {
  readonly rotations: number;
  readonly difficulty?: Difficulty;
  /** Deals that the player has met. */
  readonly avoid: readonly number[];
}

/** Finds winnable deals, and keeps the next one ready so that New Deal has no wait. */
export class DealFinder {
  private spare?: Omit<WantedDeal, 'avoid'> & { readonly found: Results['deal'] };

  constructor(private readonly solver: SolverClient) {}

  find(wanted: WantedDeal, ms: number, signal: AbortSignal, urgent = true): Promise<Results['deal']> {
    return this.solver.run({ kind: 'deal', seed: randomDealNumber(), ...wanted, ms }, signal, urgent);
  }

  async prepareSpare(wanted: WantedDeal, signal: AbortSignal): Promise<void> {
    if (this.hasSought(wanted)) return;
    const found = await this.find(wanted, SPARE_SEARCH_MS, signal, false);
    if (!signal.aborted) this.spare = { rotations: wanted.rotations, difficulty: wanted.difficulty, found };
  }

  takeSpare(wanted: WantedDeal): Results['deal'] {
    if (!this.hasSought(wanted)) return undefined;
    const { found } = this.spare!;
    this.spare = undefined;
    return found && wanted.avoid.includes(found.deal) ? undefined : found;
  }

  private hasSought({ rotations, difficulty }: WantedDeal): boolean {
    return this.spare?.rotations === rotations && this.spare.difficulty === difficulty;
  }
}
