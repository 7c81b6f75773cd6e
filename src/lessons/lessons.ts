import { finishOf } from '../engine/finish';
import { playedMoves, type Game } from '../engine/game';
import { ROTATE, endsOf, type CardMove, type Move } from '../engine/moves';
import type { Pile } from '../engine/piles';
import { isWon, keyOf, topOf, type Position } from '../engine/position';
import { play } from '../engine/rules';
import type { Language } from '../text/language';
import { lessonWords } from '../text/lessons';
import type { LessonId } from './ids';
import { lessonOf } from './prepare';

export { LESSONS, type LessonId } from './ids';

export interface LessonPage {
  readonly title: string;
  readonly text: string;
  readonly state: 'going' | 'astray' | 'done';
  /** While the lesson is going, the move to try. */
  readonly next?: Move;
  readonly isQuestion: boolean;
  /** That move: from the first pile to the second, or a rotation. Of a question's answer, only the first pile. */
  readonly highlight: { readonly piles: Pile[]; readonly rotate: boolean };
}

export const lessonStart = (id: LessonId): Position => lessonOf(id).start;

function highlightOf(move: Move | undefined, isQuestion: boolean): LessonPage['highlight'] {
  if (move === undefined || move === ROTATE) return { piles: [], rotate: move === ROTATE };
  const { from, to } = endsOf(move);
  return { piles: isQuestion ? [from] : [from, to], rotate: false };
}

/** A lesson stays done while the player goes on with its cards. */
function hasReached(game: Game, goal: string): boolean {
  let position = game.start;
  return playedMoves(game).some((move) => {
    position = play(position, move);
    return keyOf(position) === goal;
  });
}

/** What the lesson says now. `game` began at `lessonStart(id)`. */
export function lessonPage(id: LessonId, game: Game, language: Language): LessonPage {
  const { cues, goal } = lessonOf(id);
  const words = lessonWords[language];
  const { title, summary, cues: texts } = words.lessons[id];
  const { position } = game;
  const page = (text: string, next?: Move, isQuestion = false): LessonPage => ({
    title,
    text,
    state: next ? 'going' : 'astray',
    next,
    isQuestion,
    highlight: highlightOf(next, isQuestion),
  });

  if (isWon(position) || (goal && hasReached(game, goal))) return { ...page(summary), state: 'done' };

  const cue = cues.get(keyOf(position));
  if (cue) return page((texts as Record<string, string>)[cue.say]!, cue.next, cue.isQuestion);

  const move = finishOf(position)?.[0] as CardMove | undefined;
  if (!move) return page(words.elsewhere);
  const { from, to } = endsOf(move);
  return page(words.playHome(topOf(position, from)!, to), move);
}
