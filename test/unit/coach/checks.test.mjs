import assert from 'node:assert/strict';
import {
  closingMoves,
  kingAceLinks,
  rotationPreview,
  twoPlaces,
  usefulTransfers,
} from '../../../src/coach/checks.ts';
import { makeCard } from '../../../src/engine/cards.ts';
import { topOf } from '../../../src/engine/position.ts';
import { play } from '../../../src/engine/rules.ts';
import { coachWords, describeChoices, describePreview } from '../../../src/text/coach.ts';
import { meetingExample, positionFrom, randomGame, twoPlacesExample } from '../../support/positions.mjs';

const named = (facts) =>
  facts.filter(({ fan }) => fan !== '16').map(({ fan, card }) => `${fan}:${makeCard(card)}`);

describe('the five checks', () => {
  describe('rotation preview', () => {
    const row = '2C 9C | 5C QC | 7C';

    it('marks the needed cards that rise, and the plays that are buried', () => {
      const { rising, buried } = rotationPreview(positionFrom(row, { rotations: 1 }));
      assert.deepEqual(named(rising), ['1:2C', '2:5C']);
      assert.deepEqual(named(rising.filter(({ needed }) => needed)), ['1:2C']);
      assert.deepEqual(named(buried), ['2:QC']);
    });

    it('is silent with no rotation left, and buries no card that lies alone', () => {
      assert.equal(rotationPreview(positionFrom(row)), undefined);
      assert.deepEqual(named(rotationPreview(positionFrom('2C', { rotations: 1 })).buried), []);
    });

    it('counts a card that fits after a slide, and only cards that can all go home', () => {
      const slid = rotationPreview(positionFrom('3C JC', { up: '6C', down: '7C', rotations: 3 }));
      assert.deepEqual(named(slid.rising.filter(({ needed }) => needed)), ['1:3C']);
      assert.deepEqual(named(slid.buried), ['1:JC']);
      const twins = rotationPreview(positionFrom('2C QC | 2C QC', { rotations: 3 }));
      assert.equal(
        describePreview(twins, 'en'),
        'Rotating brings up 1 card that can go home: 2♣. It buries 1 that can: Q♣.',
      );
      const meeting = { up: '6C', down: '7C', rotations: 3 };
      assert.match(
        describePreview(rotationPreview(positionFrom('2C 2H | TC 3H | JC 4H | QC 5H', meeting)), 'en'),
        /up 3 cards that can go home: 10♣, J♣ and Q♣\./,
      );
      const twoPlaces = { up: '6C', down: '8C', rotations: 3 };
      assert.match(
        describePreview(rotationPreview(positionFrom('7C 3H | 7C 4H', twoPlaces)), 'en'),
        /up 2 cards that can go home: 7♣ \(both\)\./,
      );
    });

    it('foretells what a rotation does', () => {
      for (let deal = 1; deal <= 30; deal++) {
        const position = { ...randomGame(deal, 40).position, rotations: 1 };
        for (const { fan, card } of rotationPreview(position).rising)
          assert.equal(topOf(play(position, 'R'), fan), card);
      }
    });
  });

  describe('two places', () => {
    const said = (position) => describeChoices(twoPlaces(position)[0], 'en');

    it('tells what follows at once from what follows after a transfer', () => {
      assert.equal(
        said(positionFrom('6C 7C', { up: '6C', down: '8C' })),
        'The 7♣ has two places: up lets the 6♣ follow after a transfer; down lets the 6♣ follow at once.',
      );
    });

    it('sees a twin follow on the other foundation', () => {
      assert.match(said(twoPlacesExample()), /down lets the other 7♣, the 8♣ and the 9♣ follow at once\.$/);
    });

    it('is silent where one foundation takes the card', () => {
      assert.deepEqual(twoPlaces(positionFrom('8C 7C', { up: '6C', down: '9C' })), []);
    });
  });

  describe('king-ace links', () => {
    const links = (...setup) => kingAceLinks(positionFrom(...setup)).map(({ fan, to }) => `${fan}-${to}`);

    it('names a link that frees a card for a foundation, either way', () => {
      assert.deepEqual(links('2C KC | 7C AC', { rotations: 2 }), ['1-2']);
      assert.deepEqual(links('5C KC | QC AC', { rotations: 2 }), ['2-1']);
    });

    it('is silent on one that gains nothing, or comes off a foundation', () => {
      assert.deepEqual(links('5C KC | 7C AC', { rotations: 2 }), []);
      assert.deepEqual(links('5C AC', { up: 'KC', rotations: 2 }), []);
    });

    it('is silent on one that moves a last anchor', () => {
      const row = '2D KC | 7C AC | KD';
      assert.deepEqual(links(row, { rotations: 2 }), ['1-2']);
      assert.deepEqual(links(row, { rotations: 0 }), []);
    });

    it('is silent across suits, for a covered card and for a king beside a queen', () => {
      for (const row of ['2C KC | AD', '2C KC 5C | AC', '2C KC | QC'])
        assert.deepEqual(links(row, { rotations: 2 }), [], row);
    });
  });

  describe('closing a fan', () => {
    it('names a last card that can move', () => {
      const facts = closingMoves(positionFrom('2C'));
      assert.deepEqual(named(facts), ['1:2C']);
      assert.match(coachWords.en.closes(facts[0]), /^Moving the 2♣ closes fan 1 for good/);
    });

    it('is silent for a last card with no place, and for a card with another under it', () => {
      assert.deepEqual(named(closingMoves(positionFrom('7C | 9C 2C'))), []);
    });
  });

  describe('useful transfers', () => {
    it('names the waiting card, and the fewest transfers', () => {
      const [fact] = usefulTransfers(meetingExample());
      assert.equal(
        coachWords.en.transfer(fact),
        'The J♣ in fan 1 fits the up foundation after 4 transfers. Drop it there, and the pair slides.',
      );
    });

    it('is silent where the foundations do not meet, and for a card that fits already', () => {
      assert.deepEqual(named(usefulTransfers(positionFrom('JC', { up: '6C', down: '8C' }))), []);
      assert.deepEqual(named(usefulTransfers(positionFrom('7C', { up: '6C', down: '7C' }))), []);
    });
  });
});
