import assert from 'node:assert/strict';
import { cardsHome, isWon } from '../../../src/engine/position.ts';
import { meetingPoint } from '../../../src/engine/slide.ts';
import { playAll, wins } from '../../../src/engine/rules.ts';
import { makePosition } from '../../../src/notation/write.ts';
import { suitsWithoutAnchor } from '../../../src/solver/board/anchors.ts';
import { Board } from '../../../src/solver/board/board.ts';
import { advancing } from '../../../src/solver/jobs/progress.ts';
import { proving } from '../../../src/solver/prover/prover.ts';
import { Meter, resultOf } from '../../../src/solver/search.ts';
import { toMoves } from '../../../src/solver/board/to-moves.ts';
import { randomEndgame, searchEverything } from '../../support/endgames.mjs';
import { answerFor, wonDeal } from '../../support/lines.mjs';
import { isRuledOutByOutline, outlineVerdict } from '../../support/soundness.mjs';

const ENDGAMES = 1200;
const MAX_POSITIONS = 2500;

describe("the solver's verdicts", () => {
  const cases = [];
  before(function () {
    this.timeout(300_000);
    for (let seed = 1; cases.length < ENDGAMES; seed++) {
      const position = randomEndgame(seed);
      const truth = !isWon(position) && searchEverything(position, MAX_POSITIONS);
      if (truth) cases.push({ position, text: makePosition(position), ...truth });
    }
  });

  it('are tried on both outcomes, with and without rotations and met foundations', () => {
    const hasMeeting = (position) => [...'CDHS'].some((suit) => meetingPoint(position, suit));
    for (const outcome of ['winnable', 'lost']) {
      const some = cases.filter(({ verdict }) => verdict === outcome).map(({ position }) => position);
      assert.ok(some.length >= 200, `${some.length} ${outcome}`);
      assert.ok(some.filter(({ rotations }) => rotations > 0).length >= 50, `${outcome}, with rotations`);
      assert.ok(some.filter(hasMeeting).length >= 10, `${outcome}, with met foundations`);
    }
  });

  it('are tried on losses that no missing anchor explains', () => {
    const lost = cases.filter(({ verdict }) => verdict === 'lost');
    assert.ok(lost.filter(({ position }) => !suitsWithoutAnchor(new Board(position))).length >= 100);
  });

  it('agree with a search that prunes nothing', () => {
    for (const { position, text, verdict } of cases) assert.equal(answerFor(position).verdict, verdict, text);
  });

  it('agree with it from the prover alone, whose faults the beam could hide', () => {
    let unknown = 0;
    for (const { position, text, verdict } of cases) {
      const outcome = resultOf(proving(position, 0));
      if (verdict === 'lost') assert.equal(outcome, 'impossible', text);
      else if (outcome === 'unknown') unknown++;
      else assert.ok(outcome !== 'impossible' && wins(position, toMoves(position, outcome)), text);
    }
    assert.ok(unknown < ENDGAMES / 50, `${unknown} were too large for it`);
  });

  it('agree with it from the outline search alone', () => {
    for (const [index, { position, text, verdict }] of cases.entries()) {
      if (verdict === 'lost') assert.equal(outlineVerdict(position, Infinity), 'impossible', text);
      else assert.ok(!isRuledOutByOutline(position, index), text);
    }
  });

  it('agree with it on whether any card can be gained', () => {
    assert.ok(cases.filter(({ canGain }) => !canGain).length >= 30);
    for (const { position, text, canGain } of cases) {
      const { progress, line } = resultOf(advancing(position, Infinity));
      assert.equal(progress, canGain ? 'possible' : 'none', text);
      if (canGain) assert.ok(cardsHome(playAll(position, line)) > cardsHome(position), text);
    }
  });

  it('never rule out a position on a winning line of a whole deal', () => {
    for (let deal = 1; deal <= 10; deal++) {
      const { line, after } = wonDeal(deal);
      for (let count = 0; count < line.length; count += 7) {
        const outcome = resultOf(new Meter().run(proving(after(count), 0), 100_000));
        assert.ok(
          outcome !== 'impossible' && !isRuledOutByOutline(after(count), count),
          `deal ${deal}, move ${count}`,
        );
      }
    }
  });
});
