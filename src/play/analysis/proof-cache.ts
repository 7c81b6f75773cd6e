import type { Move } from '../../engine/moves';
import { isWon, keyOf, type Position } from '../../engine/position';
import { play, wins } from '../../engine/rules';
import type { Answer } from '../../engine/verdict';
import type { SolverClient } from './solver-client';

/** A few hundred lines' worth. */
const MAX_POSITIONS = 30_000;

type Proof = { readonly line: readonly Move[]; readonly from: number } | Extract<Answer, { verdict: 'lost' }>;

/** Says whether positions can be won, and remembers every proof. */
export class ProofCache {
  private readonly proofs = new Map<string, Proof>();

  constructor(private readonly solver: SolverClient) {}

  known(position: Position): Answer | undefined {
    if (isWon(position)) return { verdict: 'winnable', line: [] };
    const proof = this.proofs.get(keyOf(position));
    return proof && 'line' in proof ? { verdict: 'winnable', line: proof.line.slice(proof.from) } : proof;
  }

  /** Keeps a line for every position along it. The shorter line always stays, so hints cannot circle. */
  learn(start: Position, line: readonly Move[]): void {
    if (!wins(start, line)) return;
    if (this.proofs.size > MAX_POSITIONS) this.proofs.clear();
    let position = start;
    for (const [from, move] of line.entries()) {
      const key = keyOf(position);
      const old = this.proofs.get(key);
      const isShorter = !old || !('line' in old) || line.length - from < old.line.length - old.from;
      if (isShorter) this.proofs.set(key, { line, from });
      position = play(position, move);
    }
  }

  async ask(position: Position, ms: number, signal: AbortSignal, urgent = true): Promise<Answer> {
    const known = this.known(position);
    if (known) return known;
    const answer = await this.solver.run({ kind: 'solve', position, ms }, signal, urgent);
    if (answer?.verdict === 'winnable') this.learn(position, answer.line);
    if (answer?.verdict === 'lost') this.proofs.set(keyOf(position), answer);
    return this.known(position) ?? { verdict: 'unknown' };
  }
}
