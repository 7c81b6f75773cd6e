import { newGame, type Game } from '../../engine/game';
import { LESSONS, lessonPage, lessonStart, type LessonId } from '../../lessons/lessons';
import type { LessonView, Pointer } from '../../protocol/snapshot';
import type { Language } from '../../text/language';
import type { Aside, Table } from './table';

export class Lesson implements Aside {
  readonly key: string;
  readonly isReadOnly = false;
  game: Game;

  constructor(readonly id: LessonId) {
    this.key = `lesson ${id}`;
    this.game = newGame(lessonStart(id));
  }

  view(language: Language): { mode: LessonView; pointer: Pointer } {
    const { pointer, ...page } = lessonPage(this.id, this.game, language);
    return {
      mode: { kind: 'lesson', number: LESSONS.indexOf(this.id) + 1, count: LESSONS.length, ...page },
      pointer,
    };
  }
}

/** After the last lesson comes the game. */
export function nextLesson(table: Table): void {
  if (!(table.aside instanceof Lesson)) return;
  const next = LESSONS[LESSONS.indexOf(table.aside.id) + 1];
  table.show(next && new Lesson(next));
}
