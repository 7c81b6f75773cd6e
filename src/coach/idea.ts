import { isEndCard } from '../engine/anchors';
import { rankOf, type Card } from '../engine/cards';
import { runLength } from '../engine/gestures';
import { ROTATE, endsOf, type Step } from '../engine/moves';
import { isFan, isFoundation } from '../engine/piles';
import { topOf, type Position } from '../engine/position';
import { playAll } from '../engine/rules';
import { isTransfer } from '../engine/slide';

/** From the least obvious to the most. */
const IDEAS = ['takeBack', 'slide', 'split', 'link', 'makeRoom', 'dig'] as const;

/** What some gestures did, and the card that they did it with. */
export interface Idea {
  readonly theme: (typeof IDEAS)[number];
  readonly card: Card;
}

function ideaOfStep(position: Position, step: Step, next?: Step): Idea | undefined {
  const [first] = step;
  if (!first || first === ROTATE) return undefined;
  const { from, to } = endsOf(first);
  const card = topOf(position, from)!;
  if (isTransfer(first)) return { theme: 'slide', card };
  if (isFoundation(to)) return undefined;
  if (!isFan(from)) return { theme: 'takeBack', card };
  if (step.length < runLength(position, from)) return { theme: 'split', card };
  const onto = topOf(position, to)!;
  if (isEndCard(card) && isEndCard(onto) && rankOf(card) !== rankOf(onto)) return { theme: 'link', card };
  const after = next?.[0] && next[0] !== ROTATE ? endsOf(next[0]) : undefined;
  const makesRoom =
    after && after.from !== from && after.from !== to && (after.to === from || after.to === to);
  return { theme: makesRoom ? 'makeRoom' : 'dig', card };
}

/** The least obvious thing that the gestures did. Plain plays to the foundations and rotations have no idea. */
export function ideaOf(position: Position, steps: readonly Step[]): Idea | undefined {
  const ideas = steps.flatMap((step, at) => {
    const idea = ideaOfStep(position, step, steps[at + 1]);
    position = playAll(position, step);
    return idea ?? [];
  });
  return ideas.sort((a, b) => IDEAS.indexOf(a.theme) - IDEAS.indexOf(b.theme))[0];
}
