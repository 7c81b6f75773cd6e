import type { JSX } from 'preact';
import type { LessonId } from '../../src/lessons/ids';
import { guideWords, type RuleName } from '../../src/text/guide';
import { Sentence } from '../shared/Sentence';
import { Drawing } from './drawing';
import { FIGURES, FIGURE_WIDTH } from './figures';
import { TryLesson, type LessonProps } from './Lessons';

/** The rules in the order in which to read them, each with the lesson that teaches it. */
const RULES: readonly (readonly [RuleName, LessonId?])[] = [
  ['foundations'],
  ['fans', 'basics'],
  ['twoPlaces', 'twoPlaces'],
  ['kingAce', 'kingAce'],
  ['closing', 'closingFan'],
  ['rotation', 'rotation'],
  ['takingBack', 'takeBack'],
  ['slide', 'slide'],
  ['anchor', 'anchor'],
];

function Rule({ name, lesson, ...props }: LessonProps & { name: RuleName; lesson?: LessonId }): JSX.Element {
  const { rules, labels } = guideWords[props.language];
  const { title, paragraphs, picture } = rules[name];
  const { height, draw } = FIGURES[name];
  return (
    <div class="rule">
      <div>
        <h3>{title}</h3>
        {paragraphs.map((text) => (
          <p>
            <Sentence text={text} language={props.language} />
          </p>
        ))}
        {lesson && <TryLesson id={lesson} {...props} />}
      </div>
      <div class="stage">
        <Drawing box={`0 0 ${FIGURE_WIDTH} ${height}`} description={picture}>
          {draw(labels)}
        </Drawing>
      </div>
    </div>
  );
}

export const Rules = (props: LessonProps): JSX.Element => (
  <section>
    <h2>{guideWords[props.language].rulesTitle}</h2>
    {RULES.map(([name, lesson]) => (
      <Rule name={name} lesson={lesson} {...props} />
    ))}
  </section>
);
