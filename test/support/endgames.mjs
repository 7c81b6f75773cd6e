import { ACE, CARD_COUNT, KING, SUITS } from '../../src/engine/cards.ts';
import { cardsHome, isWon, keyOf, miscountOf, positionOf } from '../../src/engine/position.ts';
import { seededRandom, shuffled } from '../../src/engine/random.ts';
import { legalMoves, play } from '../../src/engine/rules.ts';

/** Top ranks for one suit: near the end, met, or with a gap still between its foundations. */
function topsOfSuit(random, isLarge) {
  if (!isLarge) return [KING - random(3), ACE + random(3)];
  const up = 1 + random(10);
  return [up, up + random(4)];
}

/** A few cards in a few fans, with up to two rotations. Every fourth has a suit that is only half home. */
export function randomEndgame(seed) {
  const random = seededRandom(seed);
  const setup = {
    fans: Array.from({ length: 1 + random(4) }, () => []),
    up: {},
    down: {},
    rotations: random(2 + (seed % 3 === 0)),
  };
  const suitsInPlay = 1 + random(3);
  shuffled(SUITS, random).forEach((suit, i) => {
    const tops = i < suitsInPlay ? topsOfSuit(random, i === 0 && seed % 4 === 0) : [KING, ACE];
    [setup.up[suit], setup.down[suit]] = tops;
  });
  for (const card of shuffled(miscountOf(setup)?.missing ?? [], random))
    setup.fans[random(setup.fans.length)].push(card);
  return positionOf(setup);
}

/**
 * Tries every legal move of the engine in every position reached, those with most cards home first, and
 * prunes nothing. Gives up, and returns nothing, once it has met more than `limit` positions.
 */
export function searchEverything(start, limit) {
  const seen = new Set([keyOf(start)]);
  const openByHome = Array.from({ length: CARD_COUNT + 1 }, (_, home) =>
    home === cardsHome(start) ? [start] : [],
  );
  let canGain = false;
  while (seen.size <= limit) {
    const position = openByHome.findLast((open) => open.length > 0)?.shift();
    if (!position) return { verdict: 'lost', canGain };
    canGain ||= cardsHome(position) > cardsHome(start);
    if (isWon(position)) return { verdict: 'winnable', canGain };
    for (const move of legalMoves(position)) {
      const next = play(position, move);
      if (seen.size < seen.add(keyOf(next)).size) openByHome[cardsHome(next)].push(next);
    }
  }
  return undefined;
}
