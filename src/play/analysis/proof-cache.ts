import { redo, seek, type Game } from '../../engine/game';
import type { Move } from '../../engine/moves';
import { isWon, keyOf, type Position } from '../../engine/position';
import { play, wins } from '../../engine/rules';
import type { Answer } from '../../engine/verdict';
import type { SolverClient } from './solver-client';

/** Every question about the position on the table gets this budget, so no two of them differ in their answer. */
export const FULL_SEARCH_MS = 5000;

/** About twenty lines' worth, which is more than a review finds. */
const MAX_POSITIONS = 3000;
/** How many steps along a game a proof is carried. Few games are longer. */
const REACH = 200;

/** Sets an entry as the newest, and drops the oldest if there are too many. */
function remember<T>(map: Map<string, T>, key: string, value: T): void {
  map.delete(key);
  if (map.set(key, value).size > MAX_POSITIONS) map.delete(map.keys().next().value!);
}

type Proof = { readonly line: readonly Move[]; readonly from: number } | Extract<Answer, { verdict: 'lost' }>;

/** Says whether positions can be won, and remembers the latest proofs. */
export class ProofCache {
  private readonly proofs = new Map<string, Proof>();
  /** The largest budget that left a position unknown. The search would go the same way again. */
  private readonly spent = new Map<string, number>();

  constructor(private readonly solver: SolverClient) {}

  known(position: Position): Answer | undefined {
    if (isWon(position)) return { verdict: 'winnable', line: [] };
    const proof = this.proofs.get(keyOf(position));
    return proof && 'line' in proof ? { verdict: 'winnable', line: proof.line.slice(proof.from) } : proof;
  }

  /** As `known`, but what follows a lost position is lost, and what can be redone to a winnable one is winnable. */
  knownInGame(game: Game): Answer | undefined {
    const own = this.known(game.position);
    if (own) return own;
    const last = Math.min(game.steps.length, game.cursor + REACH);
    for (let other = seek(game, game.cursor - REACH); ; other = redo(other)) {
      const answer = this.known(other.position);
      if (answer?.verdict === 'lost' && other.cursor < game.cursor) this.learnLost(game.position);
      else if (answer?.verdict === 'winnable' && other.cursor > game.cursor)
        this.learn(game.position, [...game.steps.slice(game.cursor, other.cursor).flat(), ...answer.line]);
      else if (other.cursor < last) continue;
      return this.known(game.position);
    }
  }

  /** Keeps a line for every position along it. The shorter line always stays. */
  learn(start: Position, line: readonly Move[]): void {
    if (!wins(start, line)) return;
    let position = start;
    for (const [from, move] of line.entries()) {
      const key = keyOf(position);
      const old = this.proofs.get(key);
      const isShorter = !old || !('line' in old) || line.length - from < old.line.length - old.from;
      remember(this.proofs, key, isShorter ? { line, from } : old);
      position = play(position, move);
    }
  }

  /** Only for what a complete search has shown. */
  learnLost(position: Position): void {
    remember(this.proofs, keyOf(position), { verdict: 'lost' });
  }

  async ask(position: Position, ms: number, signal: AbortSignal, urgent = true): Promise<Answer> {
    const key = keyOf(position);
    if (!this.known(position) && ms > (this.spent.get(key) ?? -1)) {
      const answer = await this.solver.run({ kind: 'solve', position, ms }, signal, urgent);
      if (answer?.verdict === 'winnable') this.learn(position, answer.line);
      else if (answer?.verdict === 'lost') this.learnLost(position);
      else if (answer) remember(this.spent, key, ms);
    }
    return this.known(position) ?? { verdict: 'unknown' };
  }

  /** Carries the known win at a game's cursor over its next step, if that is quickly done. */
  async mend(game: Game, signal: AbortSignal): Promise<boolean> {
    const { position, steps, cursor } = game;
    const [before, after] = [this.known(position), redo(game).position];
    if (before?.verdict === 'winnable' && !this.known(after)) {
      const job = { kind: 'mend', position, line: before.line, step: steps[cursor]! } as const;
      const line = await this.solver.run(job, signal, true);
      if (line) this.learn(after, line);
    }
    return this.known(after)?.verdict === 'winnable';
  }

  /** The one answer about the position at a game's cursor, for whoever asks. */
  async askInGame(game: Game, signal: AbortSignal, urgent = true): Promise<Answer> {
    return this.knownInGame(game) ?? this.ask(game.position, FULL_SEARCH_MS, signal, urgent);
  }
}
