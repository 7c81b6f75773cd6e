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
import type { Move } from '../engine/moves';
import { FANS } from '../engine/piles';
import { keyOf, positionOf, type Position } from '../engine/position';
import { playAll } from '../engine/rules';
import type { LessonId } from './ids';
import { SCRIPTS, type Script } from './scripts';

/** A script with its moves played out. Positions are given by `keyOf`. */
interface Lesson {
  readonly start: Position;
  readonly cues: ReadonlyMap<
    string,
    { readonly say: string; readonly next?: Move; readonly isQuestion?: boolean }
  >;
  readonly goal?: string;
}

const cardsIn = (text = ''): Card[] => text.match(/\S+/g)?.map((name) => parseCard(name)!) ?? [];

function topRanks(text: string, finished: Rank): Record<Suit, Rank> {
  const ranks = Object.fromEntries(SUITS.map((suit) => [suit, finished])) as Record<Suit, Rank>;
  for (const card of cardsIn(text)) ranks[suitOf(card)] = rankOf(card);
  return ranks;
}

function prepare<Id extends LessonId>({ fans, up, down, rotations = 0, cues, goal }: Script<Id>): Lesson {
  const start = positionOf({
    fans: FANS.map((fan) => cardsIn(fans[fan])),
    up: topRanks(up, KING),
    down: topRanks(down, ACE),
    rotations,
  });
  const keyAfter = (moves: readonly Move[]): string => keyOf(playAll(start, moves));
  return {
    start,
    cues: new Map(cues.map((cue) => [keyAfter(cue.after), cue])),
    goal: goal && keyAfter(goal),
  };
}

const prepared: Partial<Record<LessonId, Lesson>> = {};

/** Built on first use, so that loading the lessons costs nothing. */
export const lessonOf = <Id extends LessonId>(id: Id): Lesson => (prepared[id] ??= prepare(SCRIPTS[id]()));
