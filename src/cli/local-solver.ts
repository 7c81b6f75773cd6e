import { ProofCache } from '../play/analysis/proof-cache';
import { SolverClient } from '../play/analysis/solver-client';
import { serve } from '../solver/jobs/worker';

export interface LocalSolver {
  readonly solver: SolverClient;
  readonly proofs: ProofCache;
}

/** Lends the game's own solver client and proof cache, with the worker's loop on this thread. */
export async function withLocalSolver<T>(
  work: (local: LocalSolver, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const solver = new SolverClient(({ onReply }) => {
    const post = serve(onReply, setImmediate);
    return Promise.resolve({ post, stop: () => post({ id: 0 }) });
  });
  try {
    return await work({ solver, proofs: new ProofCache(solver) }, new AbortController().signal);
  } finally {
    solver.dispose();
  }
}
