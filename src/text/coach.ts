import type { Choice, FanCard, RotationPreview, TwoPlaces } from '../coach/checks';
import { faceOf } from '../engine/cards';
import { shortCard } from './cards';
import { describeCause } from './causes';
import { sentence } from './formats';
import { coachWords, type Language } from './language';

export { coachWords };

/** A long run of followers would not fit the line, and its start is what matters. */
const MAX_FOLLOWERS = 3;

function outcome({ card }: TwoPlaces, { follows, afterTransfer }: Choice, language: Language): string {
  const words = coachWords[language];
  if (follows.length > 0) return words.follows(follows.slice(0, MAX_FOLLOWERS), card);
  return afterTransfer === undefined ? words.nothingFollows : words.followsAfterTransfer(afterTransfer);
}

/** "Lets the 8♣ follow at once." */
export const describeOutcome = (fact: TwoPlaces, choice: Choice, language: Language): string =>
  sentence(outcome(fact, choice, language));

export function describeChoices(fact: TwoPlaces, language: Language): string {
  const [up, down] = fact.choices.map((choice) => outcome(fact, choice, language));
  return coachWords[language].twoPlaces(fact.card, up!, down!);
}

/** Twins count as two cards, as the marks on the table do, and are named once. */
export function describePreview(preview: RotationPreview | undefined, language: Language): string {
  const words = coachWords[language];
  if (!preview) return words.noRotation;
  if (preview.adrift.length > 0)
    return `${words.rotatingLoses} ${describeCause({ kind: 'noAnchor', suits: preview.adrift }, language)}`;
  const named = (facts: readonly FanCard[]): string[] =>
    [...new Set(facts.map(({ card }) => faceOf(card)))].map((face) =>
      facts.filter(({ card }) => faceOf(card) === face).length > 1 ? words.both(face) : shortCard(face),
    );
  const { playable, buried } = preview;
  return `${words.bringsUp(playable.length, named(playable))} ${words.buries(buried.length, named(buried))}`;
}
