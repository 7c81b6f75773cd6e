import {
  ACE,
  KING,
  SUITS,
  parseCard,
  rankOf,
  suitOf,
  type Card,
  type Rank,
  type Suit,
} from '../engine/cards';
import { finishOf } from '../engine/finish';
import type { Game } from '../engine/game';
import { ROTATE, endsOf, type CardMove, type Move } from '../engine/moves';
import { FANS, type Pile } from '../engine/piles';
import { isWon, keyOf, positionOf, topOf, type Position } from '../engine/position';
import { playAll } from '../engine/rules';
import type { Language } from '../text/language';
import { lessonWords } from '../text/lessons';
import type { LessonId } from './ids';
import { SCRIPTS } from './scripts';

export { LESSONS, type LessonId } from './ids';

export interface LessonPage {
  readonly title: string;
  readonly text: string;
  readonly state: 'going' | 'astray' | 'done';
  /** While the lesson is going, the move to try: from the first pile to the second, or a rotation. */
  readonly pointer: { readonly piles: Pile[]; readonly rotate: boolean };
}

const cardsIn = (text = ''): Card[] => text.match(/\S+/g)?.map((name) => parseCard(name)!) ?? [];

function topRanks(text: string, finished: Rank): Record<Suit, Rank> {
  const ranks = Object.fromEntries(SUITS.map((suit) => [suit, finished])) as Record<Suit, Rank>;
  for (const card of cardsIn(text)) ranks[suitOf(card)] = rankOf(card);
  return ranks;
}

export function lessonStart(id: LessonId): Position {
  const { fans, up, down, rotations = 0 } = SCRIPTS[id]();
  return positionOf({
    fans: FANS.map((fan) => cardsIn(fans[fan])),
    up: topRanks(up, KING),
    down: topRanks(down, ACE),
    rotations,
  });
}

function pointerAt(move?: Move): LessonPage['pointer'] {
  if (move === undefined || move === ROTATE) return { piles: [], rotate: move === ROTATE };
  const { from, to } = endsOf(move);
  return { piles: [from, to], rotate: false };
}

/** A lesson stays done while the player goes on with its cards. */
function hasReached(game: Game, goal: readonly Move[]): boolean {
  const wanted = keyOf(playAll(game.start, goal));
  let position = game.start;
  return game.steps.slice(0, game.cursor).some((step) => {
    position = playAll(position, step);
    return keyOf(position) === wanted;
  });
}

/** What the lesson says now. `game` began at `lessonStart(id)`. */
export function lessonPage<Id extends LessonId>(id: Id, game: Game, language: Language): LessonPage {
  const { cues, goal } = SCRIPTS[id]();
  const words = lessonWords[language];
  const { title, summary, cues: texts } = words.lessons[id];
  const { start, position } = game;
  const page = (text: string, next?: Move): LessonPage => ({
    title,
    text,
    state: next ? 'going' : 'astray',
    pointer: pointerAt(next),
  });

  if (isWon(position) || (goal && hasReached(game, goal))) return { ...page(summary), state: 'done' };

  const here = keyOf(position);
  const cue = cues.find(({ after }) => keyOf(playAll(start, after)) === here);
  if (cue) return page((texts as Record<typeof cue.say, string>)[cue.say], cue.next);

  const play = finishOf(position)?.[0] as CardMove | undefined;
  if (!play) return page(words.elsewhere);
  const { from, to } = endsOf(play);
  return page(words.playHome(topOf(position, from)!, to), play);
}
