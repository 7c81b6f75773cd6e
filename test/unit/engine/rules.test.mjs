import assert from 'node:assert/strict';
import { dealPosition } from '../../../src/engine/deal.ts';
import { FANS, FOUNDATIONS } from '../../../src/engine/piles.ts';
import { cardsHome, isWon, keyOf, neededBy } from '../../../src/engine/position.ts';
import { destinationsOf, homesFor, legalMoves, play, playAll } from '../../../src/engine/rules.ts';
import { refusalOf, replay, wins } from '../../../src/engine/rules.ts';
import { describeRefusal } from '../../../src/text/refusals.ts';
import { card, pileText, positionFrom, words } from '../../support/positions.mjs';

const after = (position, moves) => playAll(position, words(moves));

// What the rule says, fans, foundations, move, and the two piles afterwards.
// prettier-ignore
const LEGAL = [
  ['an up foundation builds from the ace', '9C 2C', {}, '1-UC', '9C', 'AC 2C'],
  ['a down foundation builds from the king', '9C QC', {}, '1-DC', '9C', 'KC QC'],
  ['a fan takes one rank lower', '7H | 8H', {}, '1-2', '', '8H 7H'],
  ['a fan takes one rank higher', '9H | 8H', {}, '1-2', '', '8H 9H'],
  ['a king goes on an ace in a fan', 'KS | AS', {}, '1-2', '', 'AS KS'],
  ['an ace goes on a king in a fan', 'AS | KS', {}, '1-2', '', 'KS AS'],
  ['only one card of a run moves', '6D 7D | 8D', {}, '1-2', '6D', '8D 7D'],
  ['a card transfers from up to down', '', { up: 'QC' }, 'UC-DC', 'AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC', 'KC QC'],
  ['a card transfers from down to up', '', { down: '2C' }, 'DC-UC', 'KC QC JC TC 9C 8C 7C 6C 5C 4C 3C', 'AC 2C'],
  ['a card is taken back from an up foundation', '3C', { up: '2C' }, 'UC-1', 'AC', '3C 2C'],
  ['a card is taken back from a down foundation', 'JC', { down: 'QC' }, 'DC-1', 'KC', 'JC QC'],
  ['the second king ends an up foundation', 'KC', { up: 'QC' }, '1-UC', '', 'AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC'],
  ['the second ace ends a down foundation', 'AC', { down: '2C' }, '1-DC', '', 'KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC'],
  ['the second king is taken back onto an ace', 'AC', { up: 'KC' }, 'UC-1', 'AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC', 'AC KC'],
];

const NO_NEIGHBOUR = ': a fan takes the same suit, one rank higher or lower';

// What the rule says, fans, foundations, move, and the refusal.
// prettier-ignore
const ILLEGAL = [
  ['a foundation skips no rank', '3C', {}, '1-UC', 'that foundation needs the 2♣, not the 3♣'],
  ['an up foundation does not build down', '5C', { up: '6C' }, '1-UC', 'that foundation needs the 7♣, not the 5♣'],
  ['a down foundation does not build up', '9C', { down: '8C' }, '1-DC', 'that foundation needs the 7♣, not the 9♣'],
  ['a foundation takes its own suit', '2D | 5C', {}, '1-UC', 'the 2♦ goes only on a diamonds foundation'],
  ['a king does not go on a foundation ace', 'KC', {}, '1-UC', 'that foundation needs the 2♣, not the K♣'],
  ['an ace does not go on a foundation king', 'AC', {}, '1-DC', 'that foundation needs the Q♣, not the A♣'],
  ['an up foundation does not wrap', 'AC', { up: 'KC' }, '1-UC', 'that foundation is finished'],
  ['a down foundation does not wrap', 'KC', { down: 'AC' }, '1-DC', 'that foundation is finished'],
  ['a covered card does not move', '2C 9C', {}, '1-UC', 'that foundation needs the 2♣, not the 9♣'],
  ['a fan takes its own suit', '7D | 8H', {}, '1-2', `the 7♦ does not go on the 8♥${NO_NEIGHBOUR}`],
  ['a fan skips no rank', '6H | 8H', {}, '1-2', `the 6♥ does not go on the 8♥${NO_NEIGHBOUR}`],
  ['a card does not go on its twin', '8H | 8H', {}, '1-2', `the 8♥ does not go on the 8♥${NO_NEIGHBOUR}`],
  ['the king-ace link stays in suit', 'KC | AD', {}, '1-2', `the K♣ does not go on the A♦${NO_NEIGHBOUR}`],
  ['an empty fan takes nothing from a fan', 'KC', {}, '1-2', 'an emptied fan takes no cards'],
  ['an empty fan takes nothing from a foundation', '', { up: '2C' }, 'UC-1', 'an emptied fan takes no cards'],
  ['an empty fan gives nothing', '| 5C', {}, '1-2', 'an emptied fan has no card to move'],
  ['a card does not move onto itself', '5C', {}, '1-1', 'the card is already there'],
  ['a transfer needs the next rank', '', { up: '6C', down: '8C' }, 'UC-DC', 'that foundation needs the 7♣, not the 6♣'],
  ['a transfer stays in suit', '', { up: '6C', down: '7D' }, 'UC-DD', 'the 6♣ goes only on a clubs foundation'],
  ['a card is taken back only onto a neighbour', '9C', { up: '2C' }, 'UC-1', `the 2♣ does not go on the 9♣${NO_NEIGHBOUR}`],
  ['the first ace does not go to a fan', '2C', {}, 'UC-1', 'the A♣ starts its foundation and never moves'],
  ['the first king does not go to a fan', 'QC', {}, 'DC-1', 'the K♣ starts its foundation and never moves'],
  ['the first ace does not transfer', '', { down: '2C' }, 'UC-DC', 'the A♣ starts its foundation and never moves'],
  ['the first king does not transfer', '', { up: 'QC' }, 'DC-UC', 'the K♣ starts its foundation and never moves'],
  ['a rotation has to be left', '5C', {}, 'R', 'no rotations are left'],
  ['a won game does not rotate', '', { rotations: 1 }, 'R', 'the game is already won'],
];

describe('the rules', () => {
  for (const [rule, fans, options, move, ...piles] of LEGAL) {
    it(rule, () => {
      const start = positionFrom(fans, options);
      const position = play(start, move);
      assert.deepEqual(
        move.split('-').map((pile) => pileText(position, pile)),
        piles,
      );
      assert.ok(legalMoves(start).includes(move));
    });
  }

  for (const [rule, fans, options, move, why] of ILLEGAL) {
    it(rule, () => {
      const start = positionFrom(fans, options);
      assert.equal(describeRefusal(refusalOf(start, move), 'en'), why);
      assert.notEqual(describeRefusal(refusalOf(start, move), 'it'), why);
      assert.ok(!legalMoves(start).includes(move));
      assert.throws(() => play(start, move), RangeError);
    });
  }

  it('a deal has 16 fans of 6, an ace and a king of each suit, and three rotations', () => {
    const start = dealPosition(1);
    assert.deepEqual(
      FANS.map((fan) => start.piles[fan].length),
      Array(16).fill(6),
    );
    assert.equal(FOUNDATIONS.map((pile) => pileText(start, pile)).join(' '), 'AC KC AD KD AH KH AS KS');
    assert.equal(cardsHome(start), 8);
    assert.equal(refusalOf(after(start, 'R R'), 'R'), undefined);
    assert.deepEqual(refusalOf(after(start, 'R R R'), 'R'), { reason: 'noRotations' });
  });

  it('a fan grows to 29 cards without a rotation', () => {
    const start = positionFrom(
      '2D 3D 4D 5D 6D 2C | QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC KC QC JC TC 9C 8C 7C 6C 5C 4C 3C',
    );
    assert.equal(playAll(start, Array(23).fill('2-1')).piles[1].length, 29);
  });

  it('a rotation brings each bottom card to the top, and touches nothing else', () => {
    const start = positionFrom('4C JD 9S | 5H | | 2S 3S', { up: '3C', rotations: 2 });
    const position = play(start, 'R');
    assert.deepEqual(
      words('1 2 3 4').map((fan) => pileText(position, fan)),
      ['JD 9S 4C', '5H', '', '3S 2S'],
    );
    for (const pile of FOUNDATIONS) assert.deepEqual(position.piles[pile], start.piles[pile]);
    assert.equal(position.rotations, 1);
  });

  it('an emptied fan stays empty, also after a rotation', () => {
    const position = after(positionFrom('7H | 8H', { rotations: 1 }), '1-2 R');
    assert.deepEqual(refusalOf(position, '2-1'), { reason: 'closedFan' });
  });

  it('the game is won by the last card, and then has no move', () => {
    const start = positionFrom('KC', { up: 'QC', down: 'AC', rotations: 3 });
    const end = play(start, '1-UC');
    assert.deepEqual([isWon(start), isWon(end), cardsHome(end)], [false, true, 104]);
    assert.deepEqual(legalMoves(end), []);
    assert.equal(neededBy(end, 'UC'), undefined);
  });

  describe('two places for one card', () => {
    const start = positionFrom('8C 7C | KC QC JC TC 9C | AC 2C 3C 4C 5C 6C 7C', { up: '6C', down: '8C' });

    it('offers the 7 to both foundations', () => {
      assert.deepEqual(homesFor(start, card('7C')), ['UC', 'DC']);
      assert.deepEqual(destinationsOf(start, '1'), ['UC', 'DC']);
    });

    it('lets the 8 follow on the up foundation only', () => {
      assert.deepEqual(homesFor(play(start, '1-UC'), card('8C')), ['UC']);
      assert.deepEqual(homesFor(play(start, '1-DC'), card('8C')), []);
    });

    it('counts a line as a win only if it is legal and complete', () => {
      const line = ['1-UC', '1-UC', ...Array(5).fill('2-UC'), ...Array(7).fill('3-DC')];
      assert.deepEqual(
        [line, line.slice(0, -1), [...line, 'R']].map((each) => wins(start, each)),
        [true, false, false],
      );
    });

    it('replays up to the first illegal move', () => {
      assert.deepEqual(replay(start, words('1-DC 1-UC 3-UC')), {
        position: play(start, '1-DC'),
        refused: { index: 1, refusal: { reason: 'notNeeded', card: start.piles[1][0], needed: card('7C') } },
      });
    });
  });

  describe('sliding the meeting point', () => {
    const start = positionFrom('', { up: '6C', down: '7C' });

    for (const [move, times, up, down] of [
      ['UC-DC', 5, 'AC', '2C'],
      ['DC-UC', 6, 'QC', 'KC'],
    ]) {
      it(`reaches ${up}|${down} and no further`, () => {
        const end = playAll(start, Array(times).fill(move));
        assert.deepEqual([pileText(end, 'UC').slice(-2), pileText(end, 'DC').slice(-2)], [up, down]);
        assert.equal(refusalOf(end, move).reason, 'fixedCard');
      });
    }

    it('makes room for the second copy of a rank', () => {
      const position = positionFrom('9C', { up: '6C', down: '7C' });
      assert.deepEqual(homesFor(position, card('9C')), []);
      assert.deepEqual(homesFor(after(position, 'DC-UC DC-UC'), card('9C')), ['UC']);
    });

    it('comes back to the same position', () => {
      assert.equal(keyOf(after(start, 'UC-DC DC-UC')), keyOf(start));
      assert.notEqual(keyOf(after(start, 'UC-DC')), keyOf(start));
    });
  });
});
