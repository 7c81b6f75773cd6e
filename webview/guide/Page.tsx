import type { JSX } from 'preact';
import { LESSONS } from '../../src/lessons/ids';
import type { GuideMessage, GuideRequest } from '../../src/protocol/guide';
import { guideWords, type GuideWords } from '../../src/text/guide';
import { classes } from '../shared/classes';
import { Icon } from '../shared/Icon';
import { useKeptScroll } from '../shared/kept';
import { Crescent } from './Crescent';
import { HowTo } from './HowTo';
import { Lessons, type LessonProps } from './Lessons';
import { Moving } from './Moving';
import { Rules } from './Rules';

const Checks = ({ words }: { words: GuideWords }): JSX.Element => (
  <section>
    <h2>{words.checksTitle}</h2>
    <p class="note">{words.checksNote}</p>
    <ol class="checks">
      {words.checks.map((check) => (
        <li>{check}</li>
      ))}
    </ol>
  </section>
);

interface PageProps {
  readonly options: GuideMessage;
  readonly post: (request: GuideRequest) => void;
}

export function Page({ options: { language, fourColourDeck }, post }: PageProps): JSX.Element {
  const words = guideWords[language];
  useKeptScroll();
  const lessons: LessonProps = { language, onLesson: (id) => post({ type: 'lesson', id }) };
  const playButton = (kind: string): JSX.Element => (
    <button class={kind} onClick={() => post({ type: 'play' })}>
      {words.play}
    </button>
  );
  return (
    <main class={classes('guide', fourColourDeck && 'four-colour')}>
      <header>
        <Crescent words={words} />
        <h1>{words.title}</h1>
        <p class="lead">{words.lead}</p>
        <div class="actions">
          <button class="primary" onClick={() => lessons.onLesson(LESSONS[0])}>
            <Icon name="play" />
            {words.start}
          </button>
          {playButton('secondary')}
        </div>
      </header>
      <Lessons {...lessons} />
      <Rules {...lessons} />
      <Checks words={words} />
      <Moving words={words} />
      <section>
        <h2>{words.helpTitle}</h2>
        <HowTo entries={words.help} />
      </section>
      <div class="actions">{playButton('primary')}</div>
    </main>
  );
}
