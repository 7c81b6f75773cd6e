// A complete search of one suit, with one kind of move forbidden. It shows that every win needs such a move.
import { ACE, KING, rankOf, suitOf } from '../../../src/engine/cards.ts';
import { FANS, downOf, upOf } from '../../../src/engine/piles.ts';
import { topRankOf } from '../../../src/engine/position.ts';

const MAX_SEEN = 400;
export const HOME = 'home';

// A fan is a string with a character for each rank, which is quick to copy and compare.
const letterOf = String.fromCharCode;
const topRank = (ranks) => (ranks === '' ? undefined : ranks.charCodeAt(ranks.length - 1));

function withFan(fans, index, ranks) {
  const copy = fans.slice();
  copy[index] = ranks;
  return copy;
}

/** Foundations that meet allow the same moves wherever they meet, so they are kept at A|2. */
const stateOf = (fans, up, down) => (up + 1 === down ? { fans, up: ACE, down: ACE + 1 } : { fans, up, down });

/** Plays to a foundation come last, so that they are tried first. */
function successors({ fans, up, down }, allows) {
  const meet = up + 1 === down;
  const [moves, plays] = [[], []];
  fans.forEach((ranks, to) => {
    const onto = topRank(ranks);
    if (onto === undefined) return;
    for (const rank of [(onto % KING) + 1, onto - 1 || KING]) {
      const taken = withFan(fans, to, ranks + letterOf(rank));
      if (allows(rank, HOME, to, onto)) {
        if (meet && rank !== ACE && rank !== KING) moves.push(stateOf(taken, rank - 1, rank + 1));
        if (!meet && rank === up && rank !== ACE) moves.push(stateOf(taken, up - 1, down));
        if (!meet && rank === down && rank !== KING) moves.push(stateOf(taken, up, down + 1));
      }
      fans.forEach((source, from) => {
        if (topRank(source) === rank && allows(rank, from, to, onto))
          moves.push({ fans: withFan(taken, from, source.slice(0, -1)), up, down });
      });
    }
    const rest = withFan(fans, to, ranks.slice(0, -1));
    if (meet) plays.push(stateOf(rest, onto, onto));
    if (!meet && onto === up + 1) plays.push(stateOf(rest, onto, down));
    if (!meet && onto === down - 1) plays.push(stateOf(rest, up, onto));
  });
  return [...moves, ...plays];
}

/**
 * Whether it is proved that nothing wins without the moves to a fan that `forbids({ rank, from, to, onto })` names.
 * The other suits are taken away: with no rotation left, they can only be in this one's way.
 */
export function isLostWithout(position, suit, forbids) {
  if (position.rotations > 0) return false;
  const ranksIn = (fan) => position.piles[fan].filter((card) => suitOf(card) === suit).map(rankOf);
  const names = FANS.filter((fan) => ranksIn(fan).length > 0);
  const allows = (rank, from, to, onto) => !forbids({ rank, from, to: names[to], onto });
  const stack = [
    stateOf(
      names.map((fan) => letterOf(...ranksIn(fan))),
      topRankOf(position, upOf(suit)),
      topRankOf(position, downOf(suit)),
    ),
  ];
  for (const seen = new Set(); stack.length > 0;) {
    const state = stack.pop();
    const key = letterOf(state.up, state.down) + state.fans.join();
    if (seen.has(key)) continue;
    if (state.fans.every((ranks) => ranks.length === 0) || seen.add(key).size > MAX_SEEN) return false;
    stack.push(...successors(state, allows));
  }
  return true;
}
