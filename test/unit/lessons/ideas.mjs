import { ACE, KING, rankOf } from '../../../src/engine/cards.ts';
import { ROTATE, endsOf } from '../../../src/engine/moves.ts';
import { FANS, buildsUp, isFan } from '../../../src/engine/piles.ts';
import { topOf } from '../../../src/engine/position.ts';
import { homesFor } from '../../../src/engine/rules.ts';
import { isTransfer } from '../../../src/engine/slide.ts';

const ofCards = (test) => (position, move) => move !== ROTATE && test(position, endsOf(move));
const homesOf = (position, pile) =>
  position.piles[pile].length > 0 ? homesFor(position, topOf(position, pile)) : [];
const rankOn = (position, pile) => rankOf(topOf(position, pile));

/** For each lesson, whether a move uses its idea. */
export const IDEAS = {
  basics: ofCards((_, { to }) => isFan(to)),
  // The cued moves choose the up foundation, so the practice asks for the other.
  twoPlaces: ofCards(
    (position, { from, to }) => !isFan(to) && !buildsUp(to) && homesOf(position, from).length === 2,
  ),
  kingAce: ofCards(
    (position, { from, to }) =>
      isFan(to) && Math.abs(rankOn(position, from) - rankOn(position, to)) === KING - ACE,
  ),
  // It parks on a fan's last card, which could have gone to a foundation.
  closingFan: ofCards(
    (position, { to }) => isFan(to) && position.piles[to].length === 1 && homesOf(position, to).length > 0,
  ),
  rotation: (_, move) => move === ROTATE,
  takeBack: ofCards((_, { from, to }) => !isFan(from) && isFan(to)),
  slide: (_, move) => isTransfer(move),
  // It rotates or parks while an ace or a king could go to a foundation.
  anchor: (position, move) =>
    (move === ROTATE || isFan(endsOf(move).to)) &&
    FANS.some((fan) => homesOf(position, fan).length > 0 && [ACE, KING].includes(rankOn(position, fan))),
};
