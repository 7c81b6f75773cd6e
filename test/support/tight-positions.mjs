// Small positions that can only just be won. Random ones seldom need more than one rotation, so these are bred.
import { ACE, KING, SUITS, areTwins } from '../../src/engine/cards.ts';
import { FANS, downOf, upOf } from '../../src/engine/piles.ts';
import { MAX_ROTATIONS, miscountOf, positionOf, topRankOf } from '../../src/engine/position.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { searchPlainly } from './plain-search.mjs';
import { positionFrom } from './positions.mjs';

const MAX_CARDS = 24;
const MAX_FANS = 5;
/** The positions that the plain search may meet. */
const LIMIT = 400;
/** The changes that one seed tries. */
const TRIES = 100;

/** Each needs its three rotations, and hangs on which card lies third in a fan at the first of them. */
export const THIRD_CARD_CASES = [
  positionFrom('QC KH AH | KC QH KS AC TC JC', { up: '9C JH QS', down: '2C 2H AS', rotations: 3 }),
  positionFrom('2C KH AH | AC QC AS TC QH JC KC | | KD QS 2S AD 3D 5S | 6S 4S 3S KS 2D 4D', {
    up: '9C QD JH JS',
    down: '3C 5D 2H 7S',
    rotations: 3,
  }),
];

const topsOf = (rankOf) => Object.fromEntries(SUITS.map((suit) => [suit, rankOf(suit)]));

/** With a card or two in another place: in a fan, or on a foundation. */
function mutated(position, random) {
  const fans = FANS.map((fan) => [...position.piles[fan]]).filter((cards) => cards.length > 0);
  const [up, down] = [upOf, downOf].map((pileOf) => topsOf((suit) => topRankOf(position, pileOf(suit))));
  if (fans.length === 0 || (fans.length < MAX_FANS && random(20) === 0)) fans.push([]);
  const setup = { fans, up, down, rotations: position.rotations };
  const anyFan = () => fans[random(fans.length)];
  const suit = SUITS[random(SUITS.length)];
  const change = random(8);
  if (change === 0) up[suit] = Math.min(KING, up[suit] + 1);
  else if (change === 1) down[suit] = Math.max(ACE, down[suit] - 1);
  else if (change === 2 && fans.flat().length < MAX_CARDS) up[suit] = Math.max(ACE, up[suit] - 1);
  else if (change === 3 && fans.flat().length < MAX_CARDS) down[suit] = Math.min(KING, down[suit] + 1);
  else
    for (const fan of change < 6 ? [anyFan()] : [anyFan(), anyFan()]) fan.splice(random(fan.length || 1), 1);
  for (const extra of miscountOf(setup)?.extra ?? []) {
    const isExtra = (card) => areTwins(card, extra);
    const fan = fans.find((cards) => cards.some(isExtra));
    fan.splice(fan.findIndex(isExtra), 1);
  }
  for (const missing of miscountOf(setup)?.missing ?? []) {
    const fan = anyFan();
    fan.splice(random(fan.length + 1), 0, missing);
  }
  return positionOf(setup);
}

/**
 * Changes `start` again and again, and keeps each change that the plain search wins with all its rotations and not
 * with one fewer. On the way it takes on rotations, up to `most`. `isLostWithFewer` says if that search was complete.
 */
function* bredFrom(start, most, random) {
  for (let tries = 0, parent = start; tries < TRIES; tries++) {
    const child = mutated(parent, random);
    const verdictWith = (rotations) =>
      rotations < 0 ? 'lost' : searchPlainly({ ...child, rotations }, LIMIT);
    let { rotations } = child;
    let fewer = verdictWith(rotations);
    if (fewer === 'winnable') fewer = verdictWith(rotations - 1);
    else if (rotations === most || verdictWith(++rotations) !== 'winnable') continue;
    if (fewer === 'winnable') continue;
    parent = { ...child, rotations };
    if (rotations > 0) yield { position: parent, isLostWithFewer: fewer === 'lost' };
  }
}

/** Bred from a won game, towards a number of rotations that depends on the seed. */
export function tightPositions(seed) {
  const won = positionOf({ fans: [], up: topsOf(() => KING), down: topsOf(() => ACE), rotations: 0 });
  return bredFrom(won, 1 + (seed % MAX_ROTATIONS), seededRandom(seed));
}

/** Bred from those cases, mostly from the small one. A few may take on a rotation. */
export const mutatedCases = (seed) =>
  bredFrom(THIRD_CARD_CASES[Number(seed % 10 === 0)], seed % 7 === 0 ? 4 : 3, seededRandom(seed));
