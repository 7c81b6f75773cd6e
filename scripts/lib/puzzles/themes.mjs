// Each check gives the key card if the theme holds for this trap. src/text/*/ideas.ts says what they prove.
import { suitsAdrift } from '../../../src/engine/anchors.ts';
import { ACE, KING, SUITS, areTwins, rankOf, suitOf } from '../../../src/engine/cards.ts';
import { ROTATE, endsOf } from '../../../src/engine/moves.ts';
import { isFan, isFoundation } from '../../../src/engine/piles.ts';
import { topOf } from '../../../src/engine/position.ts';
import { homesFor, play } from '../../../src/engine/rules.ts';
import { isTransfer } from '../../../src/engine/slide.ts';
import { winsAtGlance } from './traps.mjs';
import { HOME, isLostWithout } from './without.mjs';

const isEnd = (card) => rankOf(card) === ACE || rankOf(card) === KING;
const isRotation = ({ step }) => step[0] === ROTATE;
const isPlay = (trap) => !isRotation(trap) && isFoundation(trap.to);
const found = (keyCard) => (keyCard === undefined ? undefined : { keyCard });

/** A line's moves in one suit, each with its card and the card that it covers. */
function movesIn(position, line, suit) {
  return line.flatMap((move) => {
    const before = position;
    position = play(position, move);
    if (move === ROTATE) return [];
    const { from, to } = endsOf(move);
    const card = topOf(before, from);
    return suitOf(card) === suit ? [{ move, from, to, card, onto: topOf(before, to), before }] : [];
  });
}

// `moves` are those of the win's lead in the trap's suit, so that the idea belongs to the decision.
const CHECKS = {
  twoPlaces(_start, _trap, moves) {
    const isParked = ({ before, from, to, card }) =>
      isFan(from) && isFan(to) && homesFor(before, card).length > 0;
    return found(moves.find(isParked)?.card);
  },
  link(start, _trap, _moves, lead) {
    const isLink = ({ rank, onto }) => Math.abs(rank - onto) > 1;
    const links = SUITS.map((suit) =>
      movesIn(start, lead, suit).find(({ to, card, onto }) => isFan(to) && isEnd(card) && isEnd(onto)),
    );
    return found(links.find((link) => link && isLostWithout(start, suitOf(link.card), isLink))?.card);
  },
  openFan(start, { from, card, after }, moves) {
    if (after.piles[from].length > 0 || !moves.some(({ to }) => to === from)) return undefined;
    return isLostWithout(start, suitOf(card), ({ to }) => to === from) ? found(card) : undefined;
  },
  rotation(start, trap, _, lead) {
    if (!lead.includes(ROTATE) || !isPlay(trap)) return undefined;
    return winsAtGlance(play(start, ROTATE)) ? found(trap.card) : undefined;
  },
  slide(_, trap, moves) {
    const first = moves.findIndex(({ move }) => isTransfer(move));
    const served = first >= 0 && moves.slice(first).find(({ move }) => !isTransfer(move));
    return served && !areTwins(served.card, trap.card) ? found(served.card) : undefined;
  },
  takeBack(start, _, moves) {
    const taken = moves.filter(({ from, to }) => isFoundation(from) && isFan(to));
    const isNeeded = (card) =>
      isLostWithout(start, suitOf(card), ({ rank, from }) => from === HOME && rank === rankOf(card));
    return found([...new Set(taken.map(({ card }) => card))].find(isNeeded));
  },
  anchor(start, { from, card, after }) {
    const suit = suitOf(card);
    const isAnchor = isEnd(card) && start.piles[from].slice(0, -1).every((under) => suitOf(under) !== suit);
    return isAnchor && suitsAdrift(after).includes(suit) ? found(card) : undefined;
  },
};

/** The theme's key card and the trap that shows it, if it holds. `lead` is the hard part of the known win. */
export function checkTheme(theme, start, traps, lead) {
  for (const trap of traps) {
    const idea = isRotation(trap)
      ? theme === 'rotation' && lead.includes(ROTATE) && {}
      : CHECKS[theme](start, trap, movesIn(start, lead, suitOf(trap.card)), lead);
    if (idea) return { ...idea, trap: trap.step };
  }
  return undefined;
}
