import type { Choice, TwoPlaces } from '../coach/checks';
import { sentence } from './formats';
import { coachWords, type Language } from './language';

export { coachWords };

/** A long run of followers would not fit the line, and its start is what matters. */
const MAX_FOLLOWERS = 3;

function outcome({ choices }: TwoPlaces, { follows }: Choice, language: Language): string {
  const words = coachWords[language];
  if (follows.length > 0) return words.follows(follows.slice(0, MAX_FOLLOWERS));
  const [missed] = choices.flatMap((other) => other.follows);
  return missed === undefined ? words.nothingFollows : words.doesNotFollow(missed);
}

/** "Lets the 8♣ follow." */
export const describeOutcome = (fact: TwoPlaces, choice: Choice, language: Language): string =>
  sentence(outcome(fact, choice, language));

export function describeChoices(fact: TwoPlaces, language: Language): string {
  if (fact.choices.every(({ follows }) => follows.length === 0))
    return coachWords[language].eitherPlace(fact.card);
  const [up, down] = fact.choices.map((choice) => outcome(fact, choice, language));
  return coachWords[language].twoPlaces(fact.card, up!, down!);
}
