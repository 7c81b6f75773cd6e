import { newGame, type Game } from '../../engine/game';
import { LESSONS, lessonPage, lessonStart, type LessonId } from '../../lessons/lessons';
import type { Button, ModeView } from '../../protocol/snapshot';
import type { PlayRecord } from '../../store/record';
import { adviceWords } from '../../text/advice';
import { barWords } from '../../text/bar';
import type { Language } from '../../text/language';
import { tableWords } from '../../text/table';
import { backToGame } from '../dealing';
import { freshPlay } from '../records';
import type { Context, Mode } from '../state';
import { HISTORY, MOVES } from './common-actions';

const ICONS = { going: 'mortar-board', astray: 'warning', done: 'pass' } as const;

const lessonOf = ({ subject }: PlayRecord): LessonId => subject as LessonId;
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

export function openLesson(context: Context, id: LessonId = LESSONS[0]): void {
  context.remember({ offersLessons: false });
  context.begin({ record: freshPlay('lesson', newGame(lessonStart(id)), { subject: id }) });
}

function nextLesson(context: Context): void | Promise<void> {
  const next = lessonAfter(lessonOf(context.shown.record));
  return next ? openLesson(context, next) : backToGame(context);
}

export const lessonMode: Mode = {
  actions: { ...MOVES, ...HISTORY, nextLesson: { run: nextLesson } },
  refusal: (language) => adviceWords[language].notInLesson,
  view: ({ record, game }, { settings }) => viewOf(lessonOf(record), game, settings.language),
};
