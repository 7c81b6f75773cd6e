import { newGame, type Game } from '../../engine/game';
import { LESSONS, lessonPage, lessonStart, type LessonId } from '../../lessons/lessons';
import type { Button, ModeView } from '../../protocol/snapshot';
import { barWords } from '../../text/bar';
import type { Language } from '../../text/language';
import { tableWords } from '../../text/table';
import { backToGame } from '../dealing';
import type { Actions, Mode } from '../state';

const ICONS = { going: 'mortar-board', astray: 'warning', done: 'pass' } as const;

const lessonAfter = (id: LessonId): LessonId | undefined => LESSONS[LESSONS.indexOf(id) + 1];

function viewOf(id: LessonId, game: Game, language: Language): ModeView {
  const words = barWords[language];
  const { title, text, state, highlight, isQuestion } = lessonPage(id, game, language);
  const isLast = !lessonAfter(id);
  const isDone = state === 'done';
  const buttons: (Button | false)[] = [
    state === 'astray' && { label: tableWords[language].undo, action: { name: 'undo' }, primary: true },
    !isLast && {
      label: isDone ? words.nextLesson : words.skip,
      action: { name: 'nextLesson' },
      primary: isDone,
    },
    { label: words.toGame, action: { name: 'backToGame' }, primary: isLast && isDone },
  ];
  return {
    title: words.lessonTitle(LESSONS.indexOf(id) + 1, LESSONS.length, title),
    prompt: {
      message: { icon: ICONS[state], text, tone: state },
      yields: 'nothing',
      buttons: buttons.filter((button) => button !== false),
    },
    highlight,
    previewsRotation: true,
    hidesOutcomes: isQuestion,
  };
}

/** A lesson is never saved, and the game in progress waits untouched. */
const lessonMode = (id: LessonId, game: Game = newGame(lessonStart(id))): Mode => ({
  shown: () => ({ key: `lesson ${id}`, game }),
  withGame: (changed) => lessonMode(id, changed),
  view: ({ settings }) => viewOf(id, game, settings.language),
  actions: {
    nextLesson: {
      run(context) {
        const next = lessonAfter(id);
        return next ? context.show(lessonMode(next)) : backToGame(context);
      },
    },
  },
});

export const START_LESSON: Actions = {
  lesson: {
    deals: true,
    run(context, argument) {
      context.update({ offersLessons: false });
      context.show(lessonMode(LESSONS.find((id) => id === argument) ?? LESSONS[0]));
    },
  },
};
