import assert from 'node:assert/strict';
import { actionOf } from '../../../src/engine/action.ts';
import { finishOf } from '../../../src/engine/finish.ts';
import { firstStep } from '../../../src/engine/gestures.ts';
import { endsOf } from '../../../src/engine/moves.ts';
import { PILES, isFan, isFoundation } from '../../../src/engine/piles.ts';
import { isWon, keyOf } from '../../../src/engine/position.ts';
import { legalMoves, play, playAll, wins } from '../../../src/engine/rules.ts';
import { meetingPoint, routesOf, slideTo } from '../../../src/engine/slide.ts';
import { describeAction } from '../../../src/text/play.ts';
import { wonDeal } from '../../support/lines.mjs';
import {
  meetingExample,
  positionFrom,
  randomGame,
  twoPlacesExample,
  words,
} from '../../support/positions.mjs';

describe('a slide', () => {
  const meeting = meetingExample();

  it('reaches every meeting point from A|2 to Q|K by legal transfers, and no other', () => {
    for (let point = 1; point <= 12; point++)
      assert.equal(meetingPoint(playAll(meeting, slideTo(meeting, 'C', point)), 'C'), point);
    assert.equal(slideTo(meeting, 'C', 0), undefined);
    assert.equal(slideTo(meeting, 'C', 13), undefined);
  });

  it('needs foundations that meet', () => {
    assert.equal(slideTo(twoPlacesExample(), 'C', 3), undefined);
  });

  it('is one step with the play that it prepares', () => {
    assert.deepEqual(firstStep(meeting, words('DC-UC 2-UC R')), words('DC-UC 2-UC'));
    assert.deepEqual(firstStep(meeting, words('DC-UC DC-UC R')), words('DC-UC DC-UC'));
  });

  it('is told as a player would tell it', () => {
    const told = (moves) => describeAction(actionOf(meeting, words(moves)), 'en');
    assert.equal(told('UC-DC UC-DC'), 'slide the meeting point of clubs to 4|5');
    assert.equal(told('DC-UC 2-UC'), '8♣ from fan 2 to the up foundation, after a slide');
  });
});

describe('the routes of a card', () => {
  it('cover every legal move, and are all legal', () => {
    for (let deal = 1; deal <= 100; deal++) {
      const { position } = randomGame(deal, 150, 9);
      const steps = PILES.flatMap((pile) => routesOf(position, pile)).map(({ step }) => step);
      for (const step of steps) playAll(position, step);
      const single = steps.filter((step) => step.length === 1).flat();
      assert.deepEqual(
        single.sort(),
        legalMoves(position)
          .filter((move) => move !== 'R')
          .sort(),
      );
    }
  });
});

describe('Finish', () => {
  const isPlain = (move) => move !== 'R' && isFan(endsOf(move).from) && isFoundation(endsOf(move).to);

  function winsPlainly(position, seen = new Set()) {
    if (isWon(position)) return true;
    if (seen.has(keyOf(position))) return false;
    seen.add(keyOf(position));
    return legalMoves(position).some((move) => isPlain(move) && winsPlainly(play(position, move), seen));
  }

  it('is not offered where a card must first move between fans', () => {
    assert.equal(finishOf(positionFrom('JC QC | KC', { up: 'TC', down: 'AC' })), undefined);
  });

  it('is offered exactly when plain plays win, near the end of won games', () => {
    const outcomes = new Set();
    for (let deal = 1; deal <= 8; deal++) {
      const { line, after } = wonDeal(deal);
      for (let count = line.length - 28; count < line.length; count++) {
        const step = finishOf(after(count));
        assert.equal(step !== undefined, winsPlainly(after(count)), `deal ${deal}, move ${count}`);
        if (step) assert.ok(step.every(isPlain) && wins(after(count), step));
        outcomes.add(step !== undefined);
      }
    }
    assert.equal(outcomes.size, 2);
  });
});
