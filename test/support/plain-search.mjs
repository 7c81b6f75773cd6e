// A search that prunes nothing. It has its own copy of the rules, on strings, because the engine is too slow
// for a million positions. A test holds these rules to the engine's.
import { ACE, KING, SUITS, rankOf, suitOf } from '../../src/engine/cards.ts';
import { FANS, downOf, upOf } from '../../src/engine/piles.ts';
import { topRankOf } from '../../src/engine/position.ts';

const letterOf = String.fromCharCode;
const SUIT_STEP = 16;

/** `tops` has a letter for each foundation's top card, up and then down for each suit. A fan has one for each card. */
export function stateOf(position) {
  const code = (rank, suit) => SUIT_STEP * (SUITS.indexOf(suit) + 1) + rank;
  const lettersOf = (cards) => letterOf(...cards.map((card) => code(rankOf(card), suitOf(card))));
  const topsOf = (suit) => [upOf(suit), downOf(suit)].map((pile) => code(topRankOf(position, pile), suit));
  return {
    tops: letterOf(...SUITS.flatMap(topsOf)),
    fans: FANS.map((fan) => lettersOf(position.piles[fan])).filter(Boolean),
  };
}

export const keyOfState = ({ tops, fans }) => tops + fans.join('\n');

const areNeighbours = (a, b) =>
  a >> 4 === b >> 4 && (Math.abs(a - b) === 1 || Math.abs(a - b) === KING - ACE);
const withTop = (tops, at, card) => tops.slice(0, at) + letterOf(card) + tops.slice(at + 1);

function withFan(fans, at, cards) {
  const copy = fans.slice();
  copy[at] = cards;
  return copy;
}

/** The states after each legal move of a card. */
export function movesFrom({ tops, fans }) {
  const next = [];
  for (let at = 0; at < tops.length; at++) {
    const card = tops.charCodeAt(at);
    const step = at % 2 === 0 ? 1 : -1;
    const canLeave = card % SUIT_STEP !== (step > 0 ? ACE : KING);
    if (canLeave && tops.charCodeAt(at ^ 1) === card + step)
      next.push({ tops: withTop(withTop(tops, at, card - step), at ^ 1, card), fans });
    for (let fan = 0; fan < fans.length; fan++) {
      if (fans[fan] === '') continue;
      const top = fans[fan].charCodeAt(fans[fan].length - 1);
      if (top === card + step)
        next.push({ tops: withTop(tops, at, top), fans: withFan(fans, fan, fans[fan].slice(0, -1)) });
      if (canLeave && areNeighbours(card, top))
        next.push({ tops: withTop(tops, at, card - step), fans: withFan(fans, fan, fans[fan] + tops[at]) });
    }
  }
  for (let from = 0; from < fans.length; from++) {
    for (let to = 0; to < fans.length; to++) {
      const [source, target] = [fans[from], fans[to]];
      if (!source || !target) continue;
      if (!areNeighbours(source.charCodeAt(source.length - 1), target.charCodeAt(target.length - 1)))
        continue;
      next.push({
        tops,
        fans: withFan(withFan(fans, from, source.slice(0, -1)), to, target + source.at(-1)),
      });
    }
  }
  return next;
}

export const rotated = ({ tops, fans }) => ({
  tops,
  fans: fans.map((cards) => cards.slice(1) + cards.slice(0, 1)),
});

const cardsLeft = ({ fans }) => fans.reduce((count, cards) => count + cards.length, 0);

/**
 * `winnable` or `lost`, from every legal move in every position reached, those with the fewest cards left first.
 * It gives up, and returns nothing, once it has met more than `limit` positions.
 */
export function searchPlainly(position, limit) {
  const seen = Array.from({ length: position.rotations + 1 }, () => new Set());
  const openByLeft = [];
  let [met, fewest] = [0, Infinity];
  const meet = (state, rotations) => {
    if (seen[rotations].size === seen[rotations].add(keyOfState(state)).size) return;
    const left = cardsLeft(state);
    (openByLeft[left] ??= []).push({ state, rotations });
    fewest = Math.min(fewest, left);
    met++;
  };
  meet(stateOf(position), position.rotations);
  while (fewest > 0) {
    while (fewest < openByLeft.length && !openByLeft[fewest]?.length) fewest++;
    if (fewest === openByLeft.length) return 'lost';
    if (met > limit) return undefined;
    const { state, rotations } = openByLeft[fewest].pop();
    if (rotations > 0) meet(rotated(state), rotations - 1);
    for (const next of movesFrom(state)) meet(next, rotations);
  }
  return 'winnable';
}
