import { actionOf, type Action } from '../../engine/action';
import { redo, seek, type Game } from '../../engine/game';
import { ROTATE } from '../../engine/moves';
import { cardsHome, isWon } from '../../engine/position';
import { firstStep } from '../../engine/slide';
import { GESTURES } from '../../protocol/actions';
import type { ModeView, Timeline } from '../../protocol/snapshot';
import { barWords } from '../../text/bar';
import type { Language } from '../../text/language';
import { describeAction, playWords } from '../../text/play';
import { reviewWords } from '../../text/review';
import { findTurningPoint, type TurningPoint } from '../analysis/turning-point';
import { withSavedGame } from '../dealing';
import { highlightOf } from '../moves';
import type { OpenedGame } from '../session';
import { action, type Actions, type Context, type Mode, type Shown, type State } from '../state';

type Course = Pick<Timeline, 'cardsHome' | 'moveCounts' | 'rotations'>;

interface Review {
  readonly opened: OpenedGame;
  /** The game as far as it was played, and the same at the move on show. */
  readonly played: Game;
  readonly game: Game;
  readonly course: Course;
  readonly proved: TurningPoint;
  readonly isAnalysed?: boolean;
  readonly slip?: { readonly made: Action; readonly better: Action };
}

function courseOf(played: Game): Course {
  const course = { cardsHome: [] as number[], moveCounts: [] as number[], rotations: [] as number[] };
  for (let game = seek(played, 0); ; game = redo(game)) {
    course.cardsHome.push(cardsHome(game.position));
    course.moveCounts.push(game.moveCount);
    if (game.cursor === played.cursor) return course;
    if (game.steps[game.cursor]!.includes(ROTATE)) course.rotations.push(game.cursor + 1);
  }
}

function summaryOf({ played, course, proved, isAnalysed, slip }: Review, language: Language): string {
  const words = reviewWords[language];
  const { winnableUntil, lostFrom } = proved;
  if (isWon(played.position)) return words.won(played.moveCount);
  if (!isAnalysed) return '';
  if (winnableUntil === played.cursor) return words.stillWinnable;
  if (lostFrom === 0) return words.neverWinnable;
  const moveAt = (cursor: number): number => course.moveCounts[cursor]!;
  if (!slip) return lostFrom > played.cursor ? words.nothingProved : words.lostBy(moveAt(lostFrom));
  const better = describeAction(slip.better, language);
  if (lostFrom > winnableUntil + 1) return words.unsure(moveAt(winnableUntil), better);
  const made = slip.made.kind === 'rotate' ? words.rotation : describeAction(slip.made, language);
  return words.slipped(moveAt(lostFrom), made, better);
}

/** Leaves the review for the reviewed game itself, at the move on show. */
function playFromHere(context: Context, { opened, game }: Review): void {
  const { session } = context;
  session.begin(opened);
  session.markHelped();
  session.setGame(seek(session.current.game, game.cursor));
  context.show();
}

/** A played game to step through, with what the solver proves about each stretch. It changes nothing saved. */
class ReviewMode implements Mode {
  readonly actions: Actions = {
    seek: action({
      argument: GESTURES.seek,
      run: (context, { cursor }) => context.setGame(seek(this.review.game, cursor)),
    }),
    playFromHere: { run: (context) => playFromHere(context, this.review) },
  };

  constructor(readonly review: Review) {}

  readonly refusesMoves = (language: Language): string => playWords[language].readOnly;

  shown(): Shown {
    const { opened, game } = this.review;
    return { key: opened.record.id, game, record: opened.record };
  }

  withGame(game: Game): Mode {
    return new ReviewMode({ ...this.review, game });
  }

  view({ settings: { language, coach } }: State): ModeView {
    const { game, course, proved, slip } = this.review;
    const words = barWords[language];
    const close = { label: words.closeReview, action: { name: 'backToGame' }, icon: 'close' };
    const playOn = { label: words.playFromHere, action: { name: 'playFromHere' } };
    return {
      timeline: { cursor: game.cursor, ...course, ...proved },
      prompt: {
        message: { icon: 'graph-line', text: summaryOf(this.review, language) },
        yields: 'message',
        buttons: isWon(game.position) ? [close] : [playOn, close],
      },
      highlight: slip && game.cursor === proved.winnableUntil ? highlightOf(slip.better) : undefined,
      escape: close.action,
      previewsRotation: coach,
    };
  }
}

async function analyse(context: Context, played: Game): Promise<void> {
  const reviewNow = (): Review | undefined => {
    const { mode } = context.state;
    return mode instanceof ReviewMode && mode.review.played === played ? mode.review : undefined;
  };
  const amend = (change: Partial<Review>): void => {
    const review = reviewNow();
    if (review) context.update({ mode: new ReviewMode({ ...review, ...change }) });
  };
  const search = await context.search({ what: 'history', outlastsMoves: true }, (signal) =>
    findTurningPoint(played, context.proofs, signal, (proved) => amend({ proved })),
  );
  const review = reviewNow();
  if (!review) return;
  const lastWinnable = seek(played, review.proved.winnableUntil);
  const { position } = lastWinnable;
  const answer = context.proofs.known(position);
  const made = lastWinnable.steps[lastWinnable.cursor];
  const slip =
    made && answer?.verdict === 'winnable'
      ? { made: actionOf(position, made), better: actionOf(position, firstStep(answer.line)) }
      : undefined;
  amend({ isAnalysed: true, slip });
  if (slip && search && review.game === played) context.setGame(lastWinnable);
  context.say('narration', summaryOf(reviewNow()!, context.language));
}

async function startReview(context: Context, opened: OpenedGame): Promise<void> {
  const { game, win } = opened.record;
  if (game.cursor === 0) return context.say('refusal', reviewWords[context.language].noMoves);
  if (!win && !isWon(game.position)) context.session.markHelped(opened);
  const played = { ...game, steps: game.steps.slice(0, game.cursor) };
  const proved = { winnableUntil: -1, lostFrom: game.cursor + 1 };
  context.show(new ReviewMode({ opened, played, game: played, course: courseOf(played), proved }));
  await analyse(context, played);
}

export const START_REVIEW: Actions = {
  review: { run: (context) => startReview(context, context.session.copy) },
  reviewSaved: withSavedGame(startReview),
};
