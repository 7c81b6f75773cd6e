import type { Move } from '../engine/moves';
import { keyOf, type Position } from '../engine/position';
import { playAll } from '../engine/rules';
import type { LessonId } from './ids';
import { positionFrom } from './layout';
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

function prepare<Id extends LessonId>({ cues, goal, ...layout }: Script<Id>): Lesson {
  const start = positionFrom(layout);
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
