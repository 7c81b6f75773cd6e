import { ACE, DECK_SIZE, KING, SUITS, makeCard, parseCard, rankOf, suitOf } from '../../src/engine/cards.ts';
import { dealPosition } from '../../src/engine/deal.ts';
import { advance, newGame } from '../../src/engine/game.ts';
import { FANS } from '../../src/engine/piles.ts';
import { miscountOf, positionOf } from '../../src/engine/position.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { legalMoves, play } from '../../src/engine/rules.ts';

/** `'3-UC R'` as `['3-UC', 'R']`. */
export const words = (text) => text.split(' ').filter(Boolean);

export function card(name) {
  const parsed = parseCard(name);
  if (parsed === undefined) throw new Error(`${name} is not a card.`);
  return parsed;
}

/** A pile as text, bottom to top: `'8C 7C'`. */
export const pileText = (position, pile) => position.piles[pile].map(makeCard).join(' ');

function tops(text, otherwise) {
  const given = new Map(words(text).map((name) => [suitOf(card(name)), rankOf(card(name))]));
  return Object.fromEntries(SUITS.map((suit) => [suit, given.get(suit) ?? otherwise(suit)]));
}

/** Cards that no fan's top is near, so that covering the spare cards with one adds no move between fans. */
function quietCover(spare, setup) {
  const gap = (a, b) => (suitOf(a) === suitOf(b) ? Math.abs(rankOf(a) - rankOf(b)) : DECK_SIZE);
  const shown = [
    ...setup.fans.flat(),
    ...SUITS.flatMap((suit, i) => [setup.up[suit], setup.down[suit]].map((rank) => i * KING + rank - 1)),
  ];
  return spare.findIndex((each) => shown.every((other) => ![1, KING - ACE].includes(gap(each, other))));
}

/**
 * A whole position from one short row: `positionFrom('8C 7C | | KH', { up: '6C', down: '8C' })`.
 *
 * The row gives fans 1, 2, … bottom to top; the fans after it are empty. A foundation left out is unbuilt,
 * but both are finished in a suit that is named nowhere. Any cards left over lie in fan 16, under one that
 * neighbours no card given, where there is such a one. There are no rotations unless asked for.
 */
export function positionFrom(row, { up = '', down = '', rotations = 0 } = {}) {
  const fans = row.split('|').map((fan) => words(fan).map(card));
  const inPlay = new Set([...fans.flat(), ...words(`${up} ${down}`).map(card)].map(suitOf));
  const setup = {
    fans: FANS.map((_, i) => fans[i] ?? []),
    up: tops(up, (suit) => (inPlay.has(suit) ? ACE : KING)),
    down: tops(down, (suit) => (inPlay.has(suit) ? KING : ACE)),
    rotations,
  };
  const { extra = [], missing = [] } = miscountOf(setup) ?? {};
  if (extra.length > 0) throw new Error(`Too many of ${extra.map(makeCard).join(' ')}.`);
  const spare = [...missing];
  spare.push(...spare.splice(quietCover(spare, setup), 1));
  setup.fans[FANS.length - 1].unshift(...spare);
  return positionOf(setup);
}

/** Up to `length` random legal moves from the position; fewer if none is left. */
export function playOut(start, seed, length) {
  const random = seededRandom(seed);
  const moves = [];
  let position = start;
  while (moves.length < length) {
    const legal = legalMoves(position);
    if (legal.length === 0) break;
    moves.push(legal[random(legal.length)]);
    position = play(position, moves.at(-1));
  }
  return { moves, position };
}

/** The game after these moves, one step each. */
export const gameAfter = (start, moves, deal) =>
  advance(
    newGame(start, deal),
    moves.map((move) => [move]),
  );

/** A numbered deal after a random play-out, which the deal number seeds. */
export function randomGame(deal, length, rotations) {
  const start = dealPosition(deal, rotations);
  return gameAfter(start, playOut(start, deal, length).moves, deal);
}

/** The worked example of the rules: both club foundations take the 7 in fan 1. */
export const twoPlacesExample = () =>
  positionFrom('8C 7C | KC QC JC TC 9C | AC 2C 3C 4C 5C 6C 7C', { up: '6C', down: '8C', rotations: 1 });

/** Clubs meet at 6|7, and the jack in fan 1 fits only after a slide. */
export const meetingExample = () =>
  positionFrom('3C JC | 8C | 9C 5C', { up: '6C', down: '7C', rotations: 1 });

/** Lost, with no card left to gain; or with one, if the 2♥ is asked for. */
export const deadEndExample = (spare) =>
  positionFrom(`JC KC QC${spare ? ` | ${spare}` : ''}`, { up: 'TC', down: `AC${spare ? ' 3H' : ''}` });

/** A game whose second move throws the win away. */
export const slipExample = () =>
  gameAfter(positionFrom('KC QC JC | KD | KH', { up: 'TC QD QH', down: 'AC AD AH', rotations: 1 }), [
    '2-UD',
    'R',
    '3-UH',
  ]);

/** Deal 1's cards with `size` of them in one fan, and the rest spread evenly over the others. */
export function withLongFan(fan, size) {
  const { piles } = dealPosition(1);
  const cards = FANS.flatMap((name) => piles[name]);
  const long = cards.splice(0, size);
  const fans = FANS.slice(1).map((_, i) => cards.filter((_, at) => at % (FANS.length - 1) === i));
  fans.splice(fan - 1, 0, long);
  return positionOf({ fans, up: tops('', () => ACE), down: tops('', () => KING), rotations: 3 });
}
