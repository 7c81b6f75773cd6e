import { actionOf } from '../../engine/action';
import type { Move } from '../../engine/moves';
import { isWon } from '../../engine/position';
import { firstStep } from '../../engine/slide';
import type { GameView } from '../../protocol/snapshot';
import { explain, type Advisor } from './advisor';
import { playStep } from './moves';
import type { Oracle } from './oracle';
import { pointerTo } from './pointer';
import type { Table } from './table';

const STEP_MS = 1400;
const SPEEDS = [1, 2, 4, 8];

/** Watch the Solution: plays the winning line on the game itself, until the player does anything else. */
export class Autoplay {
  state?: { readonly paused: boolean; readonly speed: number };
  private timer?: ReturnType<typeof setTimeout>;
  private isStepping = false;

  constructor(
    private readonly table: Table,
    private readonly oracle: Oracle,
    private readonly advisor: Advisor,
  ) {
    table.onPosition(() => {
      if (!this.isStepping) this.stop();
    });
  }

  async start(): Promise<void> {
    const answer = await this.advisor.ask();
    if (!answer) return;
    if (answer.verdict !== 'winnable') return this.advisor.tell(answer);
    this.set({ paused: false, speed: 1 });
    this.showNext();
  }

  get view(): GameView['watching'] {
    return this.state && { ...this.state, movesLeft: this.line.length };
  }

  stop(): void {
    if (this.state) this.set(undefined);
  }

  setPaused(paused: boolean): void {
    if (this.state && this.state.paused !== paused) this.set({ ...this.state, paused });
  }

  changeSpeed(): void {
    if (this.state) this.set({ ...this.state, speed: SPEEDS[SPEEDS.indexOf(this.state.speed) + 1] ?? 1 });
  }

  stepOnce(): void {
    this.setPaused(true);
    if (this.state) this.step();
  }

  private get line(): readonly Move[] {
    const answer = this.oracle.known(this.table.game.position);
    return answer?.verdict === 'winnable' ? answer.line : [];
  }

  private set(state: Autoplay['state']): void {
    this.state = state;
    clearTimeout(this.timer);
    if (state && !state.paused) this.timer = setTimeout(() => this.step(), STEP_MS / state.speed);
    this.table.redraw();
  }

  private step(): void {
    if (this.line.length === 0) return this.stop();
    this.isStepping = true;
    playStep(this.table, firstStep(this.line));
    this.isStepping = false;
    this.set(isWon(this.table.game.position) ? undefined : this.state);
    if (this.state) this.showNext();
  }

  private showNext(): void {
    const { position } = this.table.game;
    const { line } = this;
    if (line.length === 0) return;
    const pointer = pointerTo(actionOf(position, firstStep(line)));
    this.table.say('hint', explain(position, line, this.table.language), pointer);
  }
}
