import { lastAnchors } from '../../../src/coach/anchors.ts';
import { suitsAdrift } from '../../../src/engine/anchors.ts';
import { closingMoves, kingAceLinks, rotationPreview, twoPlaces } from '../../../src/coach/checks.ts';
import { makeCard } from '../../../src/engine/cards.ts';
import { advance } from '../../../src/engine/game.ts';
import { chainTo } from '../../../src/engine/gestures.ts';
import { FANS, PILES } from '../../../src/engine/piles.ts';
import { isWon } from '../../../src/engine/position.ts';
import { homesFor, legalMoves } from '../../../src/engine/rules.ts';
import { isTransfer, meetingPoint, slideTo } from '../../../src/engine/slide.ts';
import { card, pileText } from '../../support/positions.mjs';
import { canWin, reachable } from './explore.mjs';

const homes = ({ position }, name) => homesFor(position, card(name)).join(' ');
const shows = ({ position }, cards, piles = FANS) =>
  piles.some((pile) => pileText(position, pile).endsWith(cards));
const plays = (game, name, to) => shows(game, name) && homes(game, name) === to;
const named = (items) => items.map((item) => makeCard(item.card)).join(' ');
const after = (game, moves) => advance(game, [moves]);

/** What each cue says about the table, as a test of the game in which it is shown. */
export const CLAIMS = {
  basics: {
    up: (game) => plays(game, '7H', 'UH') && shows(game, '6H', PILES),
    down: (game) => plays(game, 'AS', 'DS') && shows(game, '2S', PILES),
    park: (game) => shows(game, '8H QH') && shows(game, 'KH') && homes(game, '8H') === 'UH',
    doubleClick: (game) => plays(game, '8H', 'UH'),
    run: (game) => shows(game, 'TH JH') && shows(after(game, ['7-9', '7-9']), 'QH JH TH'),
    oneByOne: (game) => shows(game, 'TH') && shows(game, 'JH'),
    chain: (game) => plays(game, '9H', 'UH') && isWon(after(game, chainTo(game.position, 'UH')).position),
    wrongWay: (game) => shows(game, '8H QH KH') && !canWin(game),
  },
  twoPlaces: {
    choose: (game) => shows(game, '8C 7C') && named(twoPlaces(game.position)) === '7C',
    follows: (game) => shows(game, '7C', ['UC']) && plays(game, '8C', 'UC'),
    followsToo: (game) => plays(game, '9C', 'UC'),
    wentDown: (game) =>
      shows(game, '7C', ['DC']) && plays(game, '8C', '') && plays(after(game, ['DC-UC']), '8C', 'UC'),
  },
  kingAce: {
    link: (game) =>
      shows(game, 'QD KD') && homes(game, 'QD') === 'UD' && named(kingAceLinks(game.position)) === 'KD',
    freed: (game) => shows(game, 'AD KD') && plays(game, 'QD', 'UD'),
    wrongWay: (game) => shows(game, 'QD KD AD') && !canWin(game),
  },
  closingFan: {
    wait: (game) =>
      plays(game, 'KS', 'US') && named(closingMoves(game.position)) === 'KS' && shows(game, '2S AS'),
    freed: (game) => shows(game, 'KS AS') && plays(game, '2S', 'DS'),
    closed: (game) => game.position.piles[8].length === 0 && !canWin(game),
  },
  rotation: {
    preview: (game) => named(rotationPreview(game.position).buried) === 'TC',
    rotate: ({ position }) =>
      legalMoves(position).join() === 'R' &&
      named(rotationPreview(position).rising.filter(({ needed }) => needed)) === 'JC 3D',
    risen: (game) => shows(game, 'KC QC JC') && plays(game, 'JC', 'UC'),
    risenToo: (game) => plays(game, '3D', 'DD'),
    tooSoon: (game) => shows(game, 'TC JC') && game.position.rotations === 0 && !canWin(game),
  },
  takeBack: {
    back: (game) =>
      shows(game, '7S 4S') &&
      homes(game, '7S') === 'DS' &&
      !legalMoves(game.position).some((move) => move.startsWith('8-')) &&
      shows(after(game, ['US-9']), '6S 5S'),
    park: (game) => shows(after(game, ['8-9']), '5S 4S'),
    freed: (game) => plays(game, '7S', 'DS'),
    wentUp: (game) => shows(game, '6S', ['US']) && !shows(game, '6S'),
  },
  slide: {
    transfer: ({ position }) =>
      meetingPoint(position, 'H') === 6 && legalMoves(position).join() === 'UH-DH,DH-UH',
    slide: (game) => plays(game, 'TH', '') && plays(after(game, slideTo(game.position, 'H', 9)), 'TH', 'UH'),
    fits: (game) => plays(game, 'TH', 'UH') || plays(game, 'TH', 'DH'),
    follows: (game) =>
      plays(game, 'JH', 'UH') &&
      shows(game, 'TH', ['UH']) &&
      shows(game, 'TH', ['DH']) &&
      !legalMoves(game.position).some(isTransfer),
  },
  anchor: {
    none: (game) => shows(game, '4H KH') && shows(game, '2H AH') && canWin(after(game, ['R'])),
    made: (game) =>
      pileText(game.position, 8) === 'KH 4H' && game.position.rotations === 0 && plays(game, '4H', 'DH'),
    leave: (game) =>
      plays(game, 'KH', 'UH') && named(lastAnchors(game.position)) === 'KH' && plays(game, '3H', 'DH'),
    park: (game) => shows(game, '2H AH') && canWin(after(game, ['9-8'])),
    freed: (game) => isWon(after(game, ['9-DH', '8-DH', '8-UH']).position),
    tooSoon: (game) =>
      suitsAdrift(game.position).join() === 'H' && game.position.rotations === 1 && !canWin(game),
    moved: (game) => [...reachable(game)].every(({ position }) => pileText(position, 9).startsWith('2H AH')),
  },
};
