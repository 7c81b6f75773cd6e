import { reasonFor } from '../../coach/reason';
import { actionOf } from '../../engine/action';
import { seek } from '../../engine/game';
import type { Move } from '../../engine/moves';
import { isWon, type Position } from '../../engine/position';
import { firstStep } from '../../engine/slide';
import type { Answer, Verdict } from '../../engine/verdict';
import { adviceWords, describeAnswer, describeReason } from '../../text/advice';
import { capitalise, sentence, type Language } from '../../text/language';
import { describeAction } from '../../text/play';
import { describeRefusal } from '../../text/refusals';
import { playStep } from './moves';
import type { Oracle } from './oracle';
import { pointerTo } from './pointer';
import type { SolverClient } from './solver-client';
import type { Table } from './table';
import { findTurningPoint } from './turning-point';

const ANSWER_MS = 5000;
const HINT_MS = 2500;
const GUESS_MS = 500;

interface Advice {
  readonly verdict: Verdict;
  /** A winning line, or else a guess; empty when there is neither. */
  readonly line: readonly Move[];
  readonly isStuck?: boolean;
}

/** The first step of a line, and what it is for. */
export function explain(position: Position, line: readonly Move[], language: Language): string {
  const step = firstStep(line);
  const action = describeAction(actionOf(position, step), language);
  return `${capitalise(action)}: ${describeReason(reasonFor(position, step, line.slice(step.length)), language)}.`;
}

/** Answers the player's questions to the solver. */
export class Advisor {
  private pendingHint?: Promise<boolean>;
  private shown?: { readonly noticeId?: number; readonly advice: Advice };
  /** The rest of a guess that the player is following. Starting afresh at each move could circle. */
  private guess?: { readonly revision: number; readonly advice: Advice };

  constructor(
    private readonly table: Table,
    private readonly solver: SolverClient,
    private readonly oracle: Oracle,
  ) {}

  /** Shows the next move or, when it is showing, plays it. */
  async hint(): Promise<void> {
    if (this.pendingHint && !(await this.pendingHint)) return;
    const { table, shown } = this;
    if (!this.canAdvise()) return;
    if (shown && shown.noticeId === table.notice?.id) return this.follow(shown.advice);
    const { position } = table.game;
    const atHand = this.adviceAtHand(position);
    if (atHand) return this.show(atHand);
    const pending = table
      .search('win', (signal) => this.findAdvice(position, signal))
      .then((search) => {
        if (this.pendingHint === pending) this.pendingHint = undefined;
        if (search) this.show(search.found);
        return search !== undefined;
      });
    await (this.pendingHint = pending);
  }

  async canIWin(): Promise<void> {
    const answer = await this.ask();
    if (answer) this.tell(answer);
  }

  tell(answer: Answer): void {
    this.table.say(answer.verdict === 'lost' ? 'loss' : 'info', describeAnswer(answer, this.table.language));
  }

  /** The solver's answer for the table, unless the player cancelled or moved on. */
  async ask(): Promise<Answer | undefined> {
    const { table } = this;
    if (!this.canAdvise()) return undefined;
    const search = await table.search('win', (signal) =>
      this.oracle.ask(table.game.position, ANSWER_MS, signal),
    );
    if (search && search.found.verdict !== 'unknown') table.session.markHelped();
    return search?.found;
  }

  async rewind(): Promise<void> {
    const { table } = this;
    if (!this.canAdvise()) return;
    const { game } = table;
    const search = await table.search('history', (signal) => findTurningPoint(game, this.oracle, signal));
    if (!search) return;
    const words = adviceWords[table.language];
    const { winnableUntil, lostFrom } = search.found;
    if (winnableUntil < 0) return table.say('info', lostFrom === 0 ? words.neverWinnable : words.noneProved);
    table.session.markHelped();
    if (winnableUntil === game.cursor) return table.say('info', words.canWin.winnable);
    table.setGame(seek(game, winnableUntil));
    table.say('info', words.rewound(game.moveCount - table.game.moveCount));
  }

  private canAdvise(): boolean {
    const { table } = this;
    if (table.aside) table.say('refusal', adviceWords[table.language].onlyInGame);
    else if (!isWon(table.game.position)) return true;
    else table.say('refusal', sentence(describeRefusal({ reason: 'gameWon' }, table.language)));
    return false;
  }

  private adviceAtHand(position: Position): Advice | undefined {
    const known = this.oracle.known(position);
    if (known?.verdict === 'winnable') return known;
    return this.guess?.revision === this.table.revision ? this.guess.advice : undefined;
  }

  private async findAdvice(position: Position, signal: AbortSignal): Promise<Advice> {
    const answer = await this.oracle.ask(position, HINT_MS, signal);
    if (answer.verdict === 'winnable') return answer;
    const guess = await this.solver.run({ kind: 'advance', position, ms: GUESS_MS }, signal, true);
    const line = guess?.progress === 'possible' ? guess.line : [];
    return { verdict: answer.verdict, line, isStuck: guess?.progress === 'none' };
  }

  private show(advice: Advice): void {
    const { table } = this;
    const { position } = table.game;
    const words = adviceWords[table.language];
    const { verdict, line } = advice;
    if (line.length > 0 || verdict === 'lost') table.session.markHelped();
    if (line.length === 0) {
      return table.say(
        verdict === 'lost' ? 'loss' : 'info',
        advice.isStuck ? words.stuck : words.canWin[verdict],
      );
    }
    const text = explain(position, line, table.language);
    const pointer = pointerTo(actionOf(position, firstStep(line)));
    if (verdict === 'winnable') table.say('hint', text, pointer);
    else table.say('guess', `${words.guess[verdict]} ${text}`, pointer);
    this.shown = { noticeId: table.notice?.id, advice };
  }

  private follow({ verdict, line }: Advice): void {
    const step = firstStep(line);
    playStep(this.table, step);
    const rest = line.slice(step.length);
    if (rest.length > 0) this.guess = { revision: this.table.revision, advice: { verdict, line: rest } };
  }
}
