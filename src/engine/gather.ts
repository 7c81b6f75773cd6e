import { ROTATE, endsOf, type Move, type Step } from './moves';
import { PILES, isFan, isFoundation, type Pile } from './piles';
import { isTransfer } from './slide';

// Moves that share no pile can change places. This brings together those that one gesture may play.

export const bitOf = (pile: Pile): number => 1 << PILES.indexOf(pile);

/** The piles that the moves change, a bit for each. A rotation counts as changing all. */
export const pilesOf = (moves: readonly Move[]): number =>
  moves.reduce((bits, move) => {
    if (move === ROTATE) return -1;
    const { from, to } = endsOf(move);
    return bits | bitOf(from) | bitOf(to);
  }, 0);

/** A run or a slide repeats its move, and a chain or a play after a slide goes to the same foundation. */
function continues(last: Move, next: Move): boolean {
  if (last === ROTATE || next === ROTATE) return false;
  const { from, to } = endsOf(next);
  if (last === next) return isFan(from) || isTransfer(next);
  if (!isFan(from) || !isFoundation(to)) return false;
  return isTransfer(last) ? (pilesOf([last]) & pilesOf([next])) !== 0 : endsOf(last).to === to;
}

/** The groups with that at `first` joined to the next that uses its pile, unless one between them needs both. */
function joined(groups: readonly Step[], first: number): Step[] | undefined {
  const group = groups[first]!;
  const last = group.at(-1)!;
  if (last === ROTATE) return undefined;
  const { to } = endsOf(last);
  const target = isTransfer(last) ? pilesOf([last]) : bitOf(to);
  const [before, after]: [Step[], Step[]] = [[], []];
  let waiting = 0;
  for (let at = first + 1; at < groups.length; at++) {
    const next = groups[at]!;
    const piles = pilesOf(next);
    if (piles & target) {
      if (piles & waiting || !continues(last, next[0]!)) return undefined;
      return [...groups.slice(0, first), ...before, [...group, ...next], ...after, ...groups.slice(at + 1)];
    }
    if (piles & (waiting | pilesOf(group))) {
      waiting |= piles;
      after.push(next);
    } else before.push(next);
  }
  return undefined;
}

/** The same moves with the same result, in groups. `stepsOf` tells how many gestures they really take. */
export function gathered(line: readonly Move[]): Step[] {
  let groups: Step[] = line.map((move) => [move]);
  for (let first = 0; first < groups.length;) {
    const fewer = joined(groups, first);
    if (fewer) groups = fewer;
    else first++;
  }
  return groups;
}
