import { advance, newGame, seek, type Game } from '../../engine/game';
import type { Step } from '../../engine/moves';
import { isWon } from '../../engine/position';
import { GESTURES } from '../../protocol/actions';
import type { Button, ModeView } from '../../protocol/snapshot';
import { barWords } from '../../text/bar';
import type { Language } from '../../text/language';
import { playWords } from '../../text/play';
import { reviewWords } from '../../text/review';
import { examineGame, type Findings } from '../analysis/findings';
import { highlightOfCause } from '../analysis/judgement';
import { withSavedGame } from '../dealing';
import { todayOf } from '../player-date';
import type { OpenedGame } from '../session';
import { action, type Actions, type Context, type Mode, type Shown, type State } from '../state';
import { courseOf, type Course } from './review-course';
import { retryMode } from './retry';
import { summaryOf } from './review-summary';

interface Review {
  readonly opened: OpenedGame;
  /** The game as far as it was played, and the same at the move on show. */
  readonly played: Game;
  readonly game: Game;
  readonly course: Course;
  readonly findings: Findings;
  readonly analysis: 'running' | 'done' | 'cancelled';
}

function textOf({ played, findings, analysis }: Review, language: Language): string {
  if (analysis === 'cancelled') return reviewWords[language].cancelled;
  return analysis === 'done' ? summaryOf(played, findings, language) : '';
}

/** Where the player can do better: the last proved win of a game that they lost, or won above par. */
function retryPointOf({ played, findings, analysis }: Review): Game | undefined {
  const { winnableUntil, lostFrom, saving } = findings;
  const hasSlipped = analysis === 'done' && winnableUntil >= 0 && lostFrom <= played.cursor;
  return hasSlipped ? seek(played, winnableUntil) : saving;
}

/** Leaves the review for the reviewed game itself: at this cursor, and then after these steps. */
function playOn(context: Context, { opened }: Review, cursor: number, steps: readonly Step[] = []): void {
  const { session } = context;
  session.begin(opened);
  session.markHelped();
  const game = seek(session.current.game, cursor);
  session.setGame(steps.length > 0 ? advance(game, steps) : game);
  context.show();
}

function tryAgain(context: Context, review: Review): void {
  const point = retryPointOf(review);
  if (!point) return;
  const mode = retryMode(
    {
      key: review.opened.record.id,
      savesRotation: point === review.findings.saving,
      backToReview: (context) => context.show(new ReviewMode(review)),
      playOn: (context, { steps, cursor }) => playOn(context, review, point.cursor, steps.slice(0, cursor)),
    },
    newGame(point.position),
  );
  context.show(mode);
  context.say('narration', mode.view(context.state).prompt!.message.text);
}

/** A played game to step through, with what the solver proves about each stretch. It changes nothing saved. */
class ReviewMode implements Mode {
  readonly actions: Actions = {
    seek: action({
      argument: GESTURES.seek,
      run: (context, { cursor }) => context.setGame(seek(this.review.game, cursor)),
    }),
    playFromHere: { run: (context) => playOn(context, this.review, this.review.game.cursor) },
    tryAgain: { run: (context) => tryAgain(context, this.review) },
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
    const { game, course, findings } = this.review;
    const { winnableUntil, lostFrom, cause } = findings;
    const words = barWords[language];
    const close = { label: words.closeReview, action: { name: 'backToGame' }, icon: 'close' } as const;
    const buttons: Button[] = [close];
    if (!isWon(game.position))
      buttons.unshift({ label: words.playFromHere, action: { name: 'playFromHere' } });
    if (retryPointOf(this.review))
      buttons.unshift({ label: reviewWords[language].tryAgain, action: { name: 'tryAgain' }, primary: true });
    return {
      timeline: { cursor: game.cursor, ...course, winnableUntil, lostFrom },
      prompt: {
        message: { icon: 'graph-line', text: textOf(this.review, language) },
        yields: 'message',
        buttons,
      },
      highlight: game.cursor === lostFrom ? highlightOfCause(cause, game.position) : undefined,
      escape: close.action,
      previewsRotation: coach,
    };
  }
}

/** The position before a proved losing move comes back as a puzzle. */
function keepMistake({ puzzles, state }: Context, review: Review): void {
  const point = retryPointOf(review);
  if (!point || review.findings.lostFrom !== point.cursor + 1) return;
  const id = `${review.opened.record.id}-${point.moveCount}`;
  puzzles.addMistake({ id, start: point.position, day: todayOf(state.clock) });
}

async function analyse(context: Context, played: Game, par?: number): Promise<void> {
  const reviewNow = (): Review | undefined => {
    const { mode } = context.state;
    return mode instanceof ReviewMode && mode.review.played === played ? mode.review : undefined;
  };
  const amend = (change: Partial<Review>): void => {
    const review = reviewNow();
    if (review) context.update({ mode: new ReviewMode({ ...review, ...change }) });
  };
  const search = await context.search({ what: 'history', outlastsMoves: true }, (signal) =>
    examineGame({ played, par }, context, signal, (findings) => amend({ findings })),
  );
  const review = reviewNow();
  if (!review) return;
  amend(search ? { analysis: 'done', findings: search.found } : { analysis: 'cancelled' });
  keepMistake(context, reviewNow()!);
  // It turns to the move that matters, unless the player is already looking elsewhere.
  if (search && review.game === played)
    context.setGame(seek(played, search.found.saving?.cursor ?? search.found.lostFrom));
  context.say('narration', textOf(reviewNow()!, context.language));
}

async function startReview(context: Context, opened: OpenedGame): Promise<void> {
  const { game, win } = opened.record;
  if (game.cursor === 0) return context.say('refusal', reviewWords[context.language].noMoves);
  if (!win && !isWon(game.position)) context.session.markHelped(opened);
  const played = { ...game, steps: game.steps.slice(0, game.cursor) };
  const findings = { winnableUntil: -1, lostFrom: game.cursor + 1 };
  context.show(
    new ReviewMode({ opened, played, game: played, course: courseOf(played), findings, analysis: 'running' }),
  );
  await analyse(context, played, opened.record.rating.par);
}

export const START_REVIEW: Actions = {
  review: {
    run: (context) =>
      context.state.session
        ? startReview(context, context.session.copy)
        : context.say('refusal', reviewWords[context.language].noMoves),
  },
  reviewSaved: withSavedGame(startReview),
};
