import { newGame, type Game } from '../../engine/game';
import { LESSONS, lessonPage, lessonStart, type LessonId } from '../../lessons/lessons';
import { practiceStart } from '../../lessons/practice';
import type { Button, Message, ModeView } from '../../protocol/snapshot';
import type { PlayRecord } from '../../store/record';
import { adviceWords } from '../../text/advice';
import { barWords } from '../../text/bar';
import type { Language } from '../../text/language';
import { lessonWords } from '../../text/lessons';
import { reviewWords } from '../../text/review';
import { tableWords } from '../../text/table';
import { lastKnownWin } from '../analysis/judgement';
import { boardOf } from '../board';
import { backToGame } from '../dealing';
import { freshPlay } from '../records';
import type { Context, Mode, Shown, State } from '../state';
import { HISTORY, MOVES } from './common-actions';

// A lesson has two parts, each a play of its own: moves with cues, and then a practice position with none.

const ICONS = { going: 'mortar-board', astray: 'warning', done: 'pass' } as const;

/** What one part of a lesson puts into the view. */
interface Part extends Pick<ModeView, 'highlight' | 'hidesOutcomes'> {
  readonly tone: keyof typeof ICONS;
  readonly text: string;
  readonly buttons: readonly Button[];
}

const lessonOf = ({ subject }: PlayRecord): LessonId => subject as LessonId;
const isPractice = ({ data }: PlayRecord): boolean => data?.practice === true;
const lessonAfter = (id: LessonId): LessonId | undefined => LESSONS[LESSONS.indexOf(id) + 1];
const onward = (label: string): Button => ({ label, action: { name: 'nextLesson' } });
const primary = (button: Button): Button => ({ ...button, primary: true });

function cuedPart(id: LessonId, game: Game, language: Language): Part {
  const { text, state, highlight, isQuestion } = lessonPage(id, game, language);
  const skip = onward(barWords[language].skip);
  const buttons = {
    going: [skip],
    astray: [primary({ label: tableWords[language].undo, action: { name: 'undo' } }), skip],
    done: [primary(onward(lessonWords[language].practice.begin))],
  };
  return { tone: state, text, buttons: buttons[state], highlight, hidesOutcomes: isQuestion };
}

function practicePart(id: LessonId, game: Game, { settings: { language }, aboutPosition }: State): Part {
  const [words, bar] = [lessonWords[language].practice, barWords[language]];
  const { won, canFinish } = boardOf(game.position);
  const isLast = !lessonAfter(id);
  const leave: Button = isLast
    ? { label: words.easyDeal, action: { name: 'newDeal', argument: 'easy' } }
    : onward(won ? bar.nextLesson : bar.skip);
  const part = (tone: Part['tone'], text: string, ...buttons: Button[]): Part => ({
    tone,
    text,
    buttons,
    hidesOutcomes: true,
  });
  if (won) return part('done', isLast ? words.lastSolved : words.solved, primary(leave));
  if (canFinish)
    return part('going', words.canFinish, primary({ label: bar.finish, action: { name: 'finish' } }));
  if (aboutPosition.judgement?.verdict !== 'lost') return part('going', words.task, leave);
  const tryAgain: Button = { label: reviewWords[language].tryAgain, action: { name: 'tryAgain' } };
  return part('astray', words.lost, primary(tryAgain));
}

function view({ record, game }: Shown, state: State): ModeView {
  const { language } = state.settings;
  const words = barWords[language];
  const id = lessonOf(record);
  const { tone, text, buttons, ...rest } = isPractice(record)
    ? practicePart(id, game, state)
    : cuedPart(id, game, language);
  const message: Message = { icon: ICONS[tone], text, tone };
  const toGame: Button = { label: words.toGame, action: { name: 'backToGame' } };
  return {
    ...rest,
    title: words.lessonTitle(
      LESSONS.indexOf(id) + 1,
      LESSONS.length,
      lessonWords[language].lessons[id].title,
    ),
    prompt: { message, yields: 'nothing', buttons: [...buttons, toGame] },
    previewsRotation: true,
  };
}

/** Only the verdict is sought: a cause of loss could use words that a later lesson explains. */
async function examine(context: Context, signal: AbortSignal): Promise<void> {
  const { record, game } = context.shown;
  if (!isPractice(record)) return;
  const { verdict } = await context.proofs.askInGame(game, signal);
  if (!signal.aborted && context.game === game) context.note({ judgement: { verdict } });
}

export function openLesson(context: Context, id: LessonId = LESSONS[0]): void {
  context.remember({ offersLessons: false });
  context.begin({ record: freshPlay('lesson', newGame(lessonStart(id)), { subject: id }) });
}

function openPractice(context: Context, id: LessonId): void {
  const facts = { subject: id, data: { practice: true } };
  context.begin({ record: freshPlay('lesson', newGame(practiceStart(id)), facts) });
}

function nextPart(context: Context): void | Promise<void> {
  const { record } = context.shown;
  if (!isPractice(record)) return openPractice(context, lessonOf(record));
  const next = lessonAfter(lessonOf(record));
  return next ? openLesson(context, next) : backToGame(context);
}

export const lessonMode: Mode = {
  actions: {
    ...MOVES,
    ...HISTORY,
    nextLesson: { run: nextPart },
    tryAgain: { run: (context) => context.setGame(lastKnownWin(context.game, context.proofs)) },
  },
  refusal: (language) => adviceWords[language].notInLesson,
  view,
  examine,
};
