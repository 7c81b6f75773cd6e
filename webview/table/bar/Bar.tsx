import type { JSX } from 'preact';
import type { LessonView } from '../../../src/protocol/snapshot';
import { barWords } from '../../../src/text/bar';
import { tableWords } from '../../../src/text/table';
import type { Scene } from '../scene';
import { GameRow } from './GameRow';
import { latestMessage } from './messages';
import { Action, Row } from './parts';
import { ReviewRows } from './ReviewRows';
import './bar.css';

const LESSON_ICONS = { going: 'mortar-board', astray: 'warning', done: 'pass' };

function LessonRows({ scene, lesson }: { scene: Scene; lesson: LessonView }): JSX.Element {
  const words = barWords[scene.language];
  const { number, count, title, text, state } = lesson;
  const latest = latestMessage(scene);
  const isLast = number === count;
  return (
    <>
      <h2>{words.lessonTitle(number, count, title)}</h2>
      <Row
        scene={scene}
        messages={[{ icon: LESSON_ICONS[state], text, tone: state }, ...(latest ? [latest] : [])]}
      >
        {state === 'astray' && (
          <Action primary label={tableWords[scene.language].undo} onClick={() => scene.command('undo')} />
        )}
        {!isLast && (
          <Action
            primary={state === 'done'}
            label={state === 'done' ? words.nextLesson : words.skip}
            onClick={() => scene.control('nextLesson')}
          />
        )}
        <Action
          primary={isLast && state === 'done'}
          label={words.toGame}
          onClick={() => scene.control('backToGame')}
        />
      </Row>
    </>
  );
}

/** The quiet line under the table. Its height is fixed for each mode, so the cards never jump. */
export function Bar({ scene }: { scene: Scene }): JSX.Element {
  const { mode, searching } = scene.snapshot;
  const words = barWords[scene.language];
  return (
    <section class={`bar ${mode.kind}`} aria-label={words.label}>
      {mode.kind === 'game' && <GameRow scene={scene} game={mode} />}
      {mode.kind === 'lesson' && <LessonRows scene={scene} lesson={mode} />}
      {mode.kind === 'review' && <ReviewRows scene={scene} review={mode} />}
      {searching && (
        <div class="searching">
          <div class="progress" role="progressbar" aria-label={words.searching[searching]} />
          <Row scene={scene} messages={[{ icon: 'search', text: words.searching[searching] }]}>
            <Action label={words.cancel} onClick={() => scene.control('cancelSearch')} />
          </Row>
        </div>
      )}
    </section>
  );
}
