import { actionOf, type Action } from '../../engine/action';
import { redo, seek, type Game } from '../../engine/game';
import { ROTATE } from '../../engine/moves';
import { cardsHome, isWon } from '../../engine/position';
import { firstStep } from '../../engine/slide';
import type { OpenedGame } from '../../play/session';
import type { Pointer, ReviewView } from '../../protocol/snapshot';
import type { GameRecord } from '../../store/record';
import type { Language } from '../../text/language';
import { describeAction } from '../../text/play';
import { reviewWords } from '../../text/review';
import type { Oracle } from './oracle';
import { pointerTo } from './pointer';
import type { Aside, Table } from './table';
import { findTurningPoint, type TurningPoint } from './turning-point';

type Timeline = Pick<ReviewView, 'cardsHome' | 'moveCounts' | 'rotations'>;

function timelineOf(whole: Game): Timeline {
  const timeline = { cardsHome: [] as number[], moveCounts: [] as number[], rotations: [] as number[] };
  for (let game = seek(whole, 0); ; game = redo(game)) {
    timeline.cardsHome.push(cardsHome(game.position));
    timeline.moveCounts.push(game.moveCount);
    if (game.cursor === whole.cursor) return timeline;
    if (game.steps[game.cursor]!.includes(ROTATE)) timeline.rotations.push(game.cursor + 1);
  }
}

/** A played game to step through, with what the solver proves about each stretch. */
export class Review implements Aside {
  readonly key: string;
  readonly isReadOnly = true;
  game: Game;
  private readonly played: Game;
  private readonly timeline: Timeline;
  private proved: TurningPoint;
  private isAnalysed = false;
  private slip?: { readonly made: Action; readonly better: Action };

  constructor(
    readonly record: GameRecord,
    readonly base?: OpenedGame['base'],
  ) {
    const { id, game } = record;
    this.key = id;
    this.game = this.played = { ...game, steps: game.steps.slice(0, game.cursor) };
    this.timeline = timelineOf(this.played);
    this.proved = { winnableUntil: -1, lostFrom: game.cursor + 1 };
  }

  async analyse(table: Table, oracle: Oracle): Promise<void> {
    const search = await table.search('history', (signal) =>
      findTurningPoint(this.played, oracle, signal, (soFar) => {
        this.proved = soFar;
        table.redraw();
      }),
    );
    this.isAnalysed = true;
    const lastWinnable = seek(this.played, this.proved.winnableUntil);
    const answer = oracle.known(lastWinnable.position);
    const made = lastWinnable.steps[lastWinnable.cursor];
    if (made && answer?.verdict === 'winnable') {
      const { position } = lastWinnable;
      this.slip = { made: actionOf(position, made), better: actionOf(position, firstStep(answer.line)) };
      if (search && this.game === this.played) table.setGame(lastWinnable);
    }
    if (table.aside === this) table.say('narration', this.summary(table.language));
  }

  view(language: Language): { mode: ReviewView; pointer?: Pointer } {
    const { cursor, position } = this.game;
    const mode: ReviewView = {
      kind: 'review',
      cursor,
      ...this.timeline,
      ...this.proved,
      summary: this.summary(language),
      canPlayOn: !isWon(position),
    };
    const isAtSlip = this.slip && cursor === this.proved.winnableUntil;
    return { mode, pointer: isAtSlip ? pointerTo(this.slip!.better) : undefined };
  }

  private summary(language: Language): string {
    const words = reviewWords[language];
    const { winnableUntil, lostFrom } = this.proved;
    const { cursor: end, position, moveCount } = this.played;
    if (isWon(position)) return words.won(moveCount);
    if (!this.isAnalysed) return '';
    if (winnableUntil === end) return words.stillWinnable;
    if (lostFrom === 0) return words.neverWinnable;
    const moveAt = (cursor: number): number => this.timeline.moveCounts[cursor]!;
    if (!this.slip) return lostFrom > end ? words.nothingProved : words.lostBy(moveAt(lostFrom));
    const better = describeAction(this.slip.better, language);
    if (lostFrom > winnableUntil + 1) return words.unsure(moveAt(winnableUntil), better);
    const { made } = this.slip;
    return words.slipped(
      moveAt(lostFrom),
      made.kind === 'rotate' ? words.rotation : describeAction(made, language),
      better,
    );
  }
}

export async function startReview(
  table: Table,
  oracle: Oracle,
  record: GameRecord,
  base?: OpenedGame['base'],
): Promise<void> {
  if (record.game.cursor === 0) return table.say('refusal', reviewWords[table.language].noMoves);
  const isInProgress = record.id === table.session.current.id && !isWon(record.game.position);
  if (isInProgress) table.session.markHelped();
  const review = new Review(record, base);
  table.show(review);
  await review.analyse(table, oracle);
}

/** Leaves the review for the reviewed game itself, at the move on show. */
export function playFromReview(table: Table): void {
  const { aside, session } = table;
  if (!(aside instanceof Review)) return;
  session.begin(aside);
  session.markHelped();
  session.setGame(seek(session.current.game, aside.game.cursor));
  table.show();
}
