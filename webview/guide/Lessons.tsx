import type { JSX } from 'preact';
import { LESSONS, type LessonId } from '../../src/lessons/ids';
import { guideWords } from '../../src/text/guide';
import type { Language } from '../../src/text/language';
import { lessonWords } from '../../src/text/lessons';
import { Icon } from '../shared/Icon';
import { Drawing, PaperCard, cardsNamed } from './drawing';

export interface LessonProps {
  readonly language: Language;
  readonly onLesson: (id: LessonId) => void;
}

/** Two cards that each lesson turns on. */
const EMBLEMS: Readonly<Record<LessonId, string>> = {
  basics: '7H 8H',
  twoPlaces: '8C 7C',
  kingAce: 'AD KD',
  closingFan: 'KS AS',
  rotation: '3D JC',
  takeBack: '6S 5S',
  slide: '6H 7H',
  anchor: 'KH AH',
};

const titleOf = (id: LessonId, language: Language): string => lessonWords[language].lessons[id].title;

const Emblem = ({ id }: { id: LessonId }): JSX.Element => (
  <Drawing box="-100 -12 200 170">
    {cardsNamed(EMBLEMS[id]).map((card, index) => (
      <g transform={`rotate(${index === 0 ? -10 : 10} 0 140)`}>
        <PaperCard card={card} x={index === 0 ? -70 : -30} y={0} detail="compact" />
      </g>
    ))}
  </Drawing>
);

export const Lessons = ({ language, onLesson }: LessonProps): JSX.Element => (
  <section>
    <h2>{guideWords[language].lessons}</h2>
    <p class="note">{guideWords[language].lessonsNote}</p>
    <ol class="lessons">
      {LESSONS.map((id, index) => (
        <li>
          <button data-lesson={id} onClick={() => onLesson(id)}>
            <Emblem id={id} />
            <span>
              <span class="number">{guideWords[language].lesson(index + 1)}</span> {titleOf(id, language)}
            </span>
          </button>
        </li>
      ))}
    </ol>
  </section>
);

export const TryLesson = ({ id, language, onLesson }: LessonProps & { id: LessonId }): JSX.Element => (
  <button class="secondary try" data-lesson={id} onClick={() => onLesson(id)}>
    <Icon name="play" />
    {guideWords[language].tryLesson(titleOf(id, language))}
  </button>
);
