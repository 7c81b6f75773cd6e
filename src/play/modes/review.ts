import { cardsMovedBy } from '../../engine/action';
import { advance, seek, type Game } from '../../engine/game';
import { isWon } from '../../engine/position';
import type { Button, Highlight, ModeView } from '../../protocol/snapshot';
import { encodeLayout } from '../../store/format';
import { noteOf } from '../../store/result';
import { barWords } from '../../text/bar';
import type { Language } from '../../text/language';
import { playWords } from '../../text/play';
import { reviewWords } from '../../text/review';
import { examineGame } from '../analysis/findings';
import { highlightOfCause } from '../analysis/judgement';
import { reviewCountsAsHelp } from '../analysis/offers';
import { todayOf } from '../player-date';
import { freshPlay, givenSteps, startAsDealt } from '../records';
import type { OpenedPlay } from '../session';
import type { Context, Mode, Review, Shown, State } from '../state';
import { HISTORY } from './common-actions';
import { courseOf } from './review-course';
import { summaryOf } from './review-summary';

/** The data of a play of the kind `retry`. */
export type RetryData = {
  /** The reviewed game. */
  readonly of: string;
  /** The cursor at which the try begins. */
  readonly from: number;
  /** It is about saving a rotation, not about a loss. */
  readonly savesRotation: boolean;
  /** How many rotations the deal has outside the try. */
  readonly dealtRotations: number;
};

const withoutRedo = (game: Game): Game => advance(game, []);

function textOf({ played, findings, analysis }: Review, language: Language): string {
  if (analysis === 'unasked') return reviewWords[language].countsAsHelp;
  if (analysis === 'cancelled') return reviewWords[language].cancelled;
  return analysis === 'done' ? summaryOf(played, findings, language) : '';
}

/** Where the player can do better: the last proved win of a game that they lost, or won above par. */
function retryPointOf({ played, findings, analysis }: Review): Game | undefined {
  const { winnableUntil, lostFrom, saving } = findings;
  const hasSlipped = analysis === 'done' && winnableUntil >= 0 && lostFrom <= played.cursor;
  return hasSlipped ? seek(played, winnableUntil) : saving;
}

/** Leaves the review for the reviewed game itself, at the move on show, if that is proved winnable. */
function playFromHere(context: Context): void {
  const { session, game, state } = context;
  if (game.cursor > state.review!.findings.winnableUntil) return;
  context.begin(state.review!.opened);
  session.makeOrdinary({ helped: true });
  context.setGame(seek(session.current.game, game.cursor));
}

/** The try is a play of its own, with the game's moves up to there, so the reviewed game stays as it was. */
function tryAgain(context: Context): void {
  const review = context.state.review!;
  const point = retryPointOf(review);
  if (!point) return;
  const { id, origin, rating, game, data } = review.opened.record;
  const retry: RetryData = {
    of: id,
    from: point.cursor,
    savesRotation: point === review.findings.saving,
    dealtRotations: startAsDealt(review.opened.record).rotations,
  };
  const facts = { origin, rating, helped: true, data: { ...data, ...retry } };
  context.begin({ record: freshPlay('retry', { ...withoutRedo(point), deal: game.deal }, facts) });
  context.say('narration', context.mode.view(context.shown, context.state).prompt!.message.text);
}

/** A review has one way back into play at a time, and it leads to a position that is proved winnable. */
function wayToPlay(review: Review, language: Language): Button | undefined {
  const { game, findings } = review;
  if (game.cursor >= (retryPointOf(review)?.cursor ?? Infinity))
    return { label: reviewWords[language].tryAgain, action: { name: 'tryAgain' }, primary: true };
  if (game.cursor > findings.winnableUntil || isWon(game.position)) return undefined;
  return { label: barWords[language].playFromHere, action: { name: 'playFromHere' } };
}

/** Marks the cause or, where none was found, the cards that the losing step moved. */
function highlightOfLoss({ game, findings: { cause, winnableUntil } }: Review): Highlight | undefined {
  if (cause || winnableUntil < 0 || winnableUntil !== game.cursor - 1)
    return highlightOfCause(cause, game.position);
  const cards = cardsMovedBy(seek(game, winnableUntil).position, game.steps[winnableUntil]!);
  return { piles: [], rotate: false, cards };
}

function view({ game }: Shown, { review, settings: { language, coach } }: State): ModeView {
  const { course, findings } = review!;
  const { winnableUntil, lostFrom } = findings;
  const words = barWords[language];
  const close = { label: words.closeReview, action: { name: 'backToGame' }, icon: 'close' } as const;
  const goAhead: Button = { label: reviewWords[language].goAhead, action: { name: 'review' }, primary: true };
  const wayOn = review!.analysis === 'unasked' ? goAhead : wayToPlay(review!, language);
  const buttons = [wayOn, close].filter((button) => button !== undefined);
  return {
    timeline: { cursor: game.cursor, ...course, winnableUntil, lostFrom },
    prompt: { message: { icon: 'graph-line', text: textOf(review!, language) }, yields: 'message', buttons },
    highlight: game.cursor === lostFrom ? highlightOfLoss(review!) : undefined,
    escape: close.action,
    previewsRotation: coach,
  };
}

/** A played game to step through, with what the solver proves about each stretch. */
export const reviewMode: Mode = {
  actions: {
    ...HISTORY,
    seek: { run: (context, { cursor }) => context.setGame(seek(context.game, cursor)) },
    playFromHere: { run: playFromHere },
    tryAgain: { run: tryAgain },
    review: { run: (context) => startReview(context, context.state.review!.opened, 'asHelp') },
    backToGame: { run: (context) => context.setReview(undefined) },
  },
  refusal: (language, { review }) => playWords[language].readOnly(wayToPlay(review!, language)?.label),
  view,
};

/** The position before a proved losing move of the player's own comes back as a puzzle. */
function keepMistake({ session, state }: Context, review: Review): void {
  const { record } = review.opened;
  const point = retryPointOf(review);
  if (!point || review.findings.lostFrom !== point.cursor + 1 || point.cursor < givenSteps(record)) return;
  const day = todayOf(state.clock);
  session.addNote(
    noteOf(
      `${record.id}-${point.moveCount}`,
      'mistake',
      { start: encodeLayout(point.position), blunder: review.played.steps[point.cursor]!.join(' '), day },
      day,
    ),
  );
}

async function analyse(context: Context, played: Game, par?: number): Promise<void> {
  const reviewNow = (): Review | undefined => {
    const { review } = context.state;
    return review?.played === played ? review : undefined;
  };
  const amend = (change: Partial<Review>): void => {
    const review = reviewNow();
    if (review) context.setReview({ ...review, ...change });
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

/** Stepping through one's own moves is no help, so a review that would count as help opens and waits to be asked. */
export async function startReview(context: Context, opened: OpenedPlay, agreed?: 'asHelp'): Promise<void> {
  const { game, win, rating } = opened.record;
  if (game.cursor === 0) return context.say('refusal', reviewWords[context.language].noMoves);
  const played = withoutRedo(game);
  const waits = !agreed && reviewCountsAsHelp(opened.record);
  if (!waits && !win && !isWon(game.position)) context.session.markHelped(opened);
  context.setReview({
    opened,
    played,
    game: played,
    course: courseOf(played),
    findings: { winnableUntil: -1, lostFrom: game.cursor + 1 },
    analysis: waits ? 'unasked' : 'running',
  });
  if (waits) context.say('narration', reviewWords[context.language].countsAsHelp);
  else await analyse(context, played, rating.par);
}

export const reviewPlay = (context: Context, agreed?: 'asHelp'): Promise<void> =>
  startReview(context, context.session.copy, agreed);
