import { areTwins, type Card } from '../engine/cards';
import { ROTATE, endsOf, type CardMove, type Move, type Step } from '../engine/moves';
import { isFan, isFoundation, type Foundation, type Pile } from '../engine/piles';
import { isWon, topOf, type Position } from '../engine/position';
import { homesFor, play, playAll } from '../engine/rules';
import { isTransfer } from '../engine/slide';

/** What a step is for. Each is a fact about the position after it, or about the line that follows. */
export type Reason =
  | { readonly kind: 'wins' | 'builds' | 'beforeRotation' | 'prepares' | 'forTwin' }
  | { readonly kind: 'uncovers'; readonly card: Card; readonly foundation: Foundation }
  | { readonly kind: 'frees' | 'makesPlace' | 'letsFollow'; readonly card: Card }
  | { readonly kind: 'bringsUp'; readonly cards: readonly Card[] };

const MAX_CARDS_NAMED = 3;

interface Play {
  readonly card: Card;
  readonly from: Pile;
  readonly to: Pile;
}

/** The line's plays up to its next rotation, slides aside. */
function playsOf(position: Position, line: readonly Move[]): Play[] {
  const end = line.indexOf(ROTATE);
  return (line.slice(0, end < 0 ? undefined : end) as CardMove[]).flatMap((move) => {
    const ends = endsOf(move);
    const card = topOf(position, ends.from)!;
    position = play(position, move);
    return isTransfer(move) ? [] : [{ card, ...ends }];
  });
}

function reasonToRotate(after: Position, plays: readonly Play[]): Reason {
  const risen = plays.filter(
    ({ card, from }) => isFan(from) && after.piles[from].length > 1 && topOf(after, from) === card,
  );
  const cards = [...new Set(risen.map(({ card }) => card))].slice(0, MAX_CARDS_NAMED);
  return cards.length > 0 ? { kind: 'bringsUp', cards } : { kind: 'prepares' };
}

/** Why a line begins with this step; `rest` is what follows it. */
export function reasonFor(position: Position, step: Step, rest: readonly Move[]): Reason {
  const after = playAll(position, step);
  if (isWon(after)) return { kind: 'wins' };
  const plays = playsOf(after, rest);
  const last = step.at(-1)!;
  if (last === ROTATE) return reasonToRotate(after, plays);

  const { from, to } = endsOf(last);
  const next = plays.find((later) => [later.from, later.to].some((pile) => pile === from || pile === to));
  const uncovered = isFan(from) ? topOf(after, from) : undefined;
  const [foundation] = uncovered === undefined ? [] : homesFor(after, uncovered);
  if (foundation) return { kind: 'uncovers', card: uncovered!, foundation };
  if (next?.from === from) return { kind: 'frees', card: next.card };
  if (next && next.from !== to) {
    if (areTwins(next.card, topOf(after, to)!)) return { kind: 'forTwin' };
    return { kind: isFoundation(next.to) ? 'letsFollow' : 'makesPlace', card: next.card };
  }
  if (isFan(from) && isFoundation(to)) return { kind: 'builds' };
  return { kind: !next && rest.includes(ROTATE) ? 'beforeRotation' : 'prepares' };
}
