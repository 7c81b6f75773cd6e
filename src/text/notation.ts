import type { Problem } from '../notation/problem';
import { notationWords, type Language } from './language';
import { phraseFor } from './phrases';

/** A lower-case phrase on one line, such as "line 4: …", to stand after a colon or to be made a `sentence`. */
export function describeProblem(problem: Problem, language: Language): string {
  const { line, problems } = notationWords[language];
  const cause = phraseFor(problems, problem);
  return problem.line === undefined ? cause : `${line} ${problem.line}: ${cause}`;
}
