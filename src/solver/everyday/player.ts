import type { Move } from '../../engine/moves';
import type { Position } from '../../engine/position';
import type { Random } from '../../engine/random';
import { Board } from '../board/board';
import { FAN_COUNT, HOME, ROTATION, packMove, type PackedMove } from '../board/packed';
import { toMoves } from '../board/to-moves';
import { Layout } from './layout';
import { TASTES, type Taste } from './tastes';

const NO_FAN = -1;
const ALL_FANS = 2 ** FAN_COUNT - 1;

/**
 * One game by a simulated everyday player. It takes a shortest way to get one more card to a foundation,
 * and rotates when it sees none. It never undoes or takes a card back, and uses none of the solver's weights.
 */
export class EverydayGame {
  readonly path: PackedMove[] = [];
  private readonly layout: Layout;
  /** The runs moved in thought: for each, the fan that it left and the fan that took it. */
  private readonly trial: number[] = [];
  private best = { runs: [] as number[], fan: NO_FAN, points: -Infinity };

  /** The board is only read. */
  constructor(
    board: Board,
    private readonly taste: Taste,
    private readonly random: Random,
  ) {
    this.layout = new Layout(board);
  }

  /** Plays until it has won or sees nothing more, and gives the cards left in the fans. */
  play(): number {
    const { layout } = this;
    while (layout.left > 0) {
      if (this.findWay()) this.followBest();
      else if (layout.rotations === 0) break;
      else {
        layout.rotate();
        this.path.push(ROTATION);
      }
    }
    return layout.left;
  }

  private findWay(): boolean {
    this.best.fan = NO_FAN;
    this.best.points = -Infinity;
    for (let fan = 0; fan < FAN_COUNT; fan++) this.weigh(fan, 0);
    for (let runs = 1; runs <= this.taste.sight && this.best.fan === NO_FAN; runs++) {
      this.tryRuns(runs, NO_FAN, 0, 0);
    }
    return this.best.fan !== NO_FAN;
  }

  /** Tries the ways of exactly `runs` more runs. `touched` has a bit for each of the last run's two fans. */
  private tryRuns(runs: number, lastFrom: number, touched: number, emptied: number): void {
    const { layout, trial } = this;
    for (let from = 0; from < FAN_COUNT; from++) {
      let targets = layout.fansTaking(layout.faceAt(from));
      // A run that has nothing to do with the last is tried in one order only. It cannot end a shortest way.
      const mustFollow = touched !== 0 && (runs === 1 || from < lastFrom);
      targets &= mustFollow && !(touched & (1 << from)) ? touched : ALL_FANS;
      if (targets === 0) continue;
      const length = layout.runLength(from);
      const frees =
        layout.goesHome(layout.faceAt(from, length)) || layout.goesHome(layout.faceAt(from, length - 1));
      if (runs === 1 && !frees) continue;
      const nowEmptied = emptied + Number(length === layout.height(from));
      for (; targets !== 0; targets &= targets - 1) {
        const to = 31 - Math.clz32(targets & -targets);
        layout.moveRun(from, to, length);
        trial.push(from, to);
        if (runs > 1) this.tryRuns(runs - 1, from, (1 << from) | (1 << to), nowEmptied);
        else {
          this.weigh(from, nowEmptied);
          this.weigh(to, nowEmptied);
        }
        trial.pop();
        trial.pop();
        layout.moveRun(to, from, length);
      }
    }
  }

  /** Keeps the way that ends with this fan's top card, if that can be played and is the most to its taste. */
  private weigh(fan: number, emptied: number): void {
    const { layout, taste } = this;
    if (!layout.goesHome(layout.faceAt(fan))) return;
    const under = layout.height(fan) - 1;
    const points =
      taste.followUp * layout.playsAfter(fan) -
      taste.emptying * (emptied + Number(under === 0)) +
      taste.digging * under +
      this.random(taste.whim);
    if (points > this.best.points) this.best = { runs: this.trial.slice(), fan, points };
  }

  private followBest(): void {
    const { layout, path } = this;
    const { runs, fan } = this.best;
    for (let i = 0; i < runs.length; i += 2) {
      const from = runs[i]!;
      const to = runs[i + 1]!;
      const length = layout.runLength(from);
      for (let card = 0; card < length; card++) path.push(packMove(layout.faceAt(from, card), from, to));
      layout.moveRun(from, to, length);
    }
    path.push(packMove(layout.faceAt(fan), fan, HOME));
    layout.sendHome(fan);
  }
}

/** A simulated everyday player's game from any position: its single moves, and the cards left in the fans. */
export function playEveryday(
  start: Position,
  random: Random,
  taste: Taste = TASTES[0]!,
): { line: Move[]; left: number } {
  const game = new EverydayGame(new Board(start), taste, random);
  const left = game.play();
  return { line: toMoves(start, game.path), left };
}
