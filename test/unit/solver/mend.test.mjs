import assert from 'node:assert/strict';
import { seededRandom } from '../../../src/engine/random.ts';
import { legalMoves, play, wins } from '../../../src/engine/rules.ts';
import { playEveryday } from '../../../src/solver/everyday/player.ts';
import { mending } from '../../../src/solver/jobs/mend.ts';
import { resultOf } from '../../../src/solver/search.ts';
import { answerFor, wonDeal } from '../../support/lines.mjs';

describe('a mended line', () => {
  it("is found for most of a simulated player's moves, and wins after them", () => {
    let [tried, mended] = [0, 0];
    for (let deal = 1; deal <= 3; deal++) {
      let { start: position, line } = wonDeal(deal);
      for (const move of playEveryday(position, seededRandom(deal)).line) {
        const found = resultOf(mending({ position, line, step: [move] }));
        position = play(position, move);
        assert.ok(!found || wins(position, found), `deal ${deal}, ${move}`);
        tried++;
        if (found) mended++;
        line = found ?? answerFor(position, 30).line;
        if (!line) break;
      }
    }
    assert.ok(mended >= 80 && mended > 0.7 * tried, `${mended} of ${tried}`);
  });

  it('is found after every move that can be taken straight back', () => {
    const { line, after } = wonDeal(1);
    let tried = 0;
    for (let count = 60; count < line.length; count += 10) {
      const position = after(count);
      for (const move of legalMoves(position).filter((each) => each !== 'R')) {
        const next = play(position, move);
        if (!legalMoves(next).includes(move.split('-').reverse().join('-'))) continue;
        const found = resultOf(mending({ position, line: line.slice(count), step: [move] }));
        assert.ok(found && wins(next, found), `${move} after ${count} moves`);
        tried++;
      }
    }
    assert.ok(tried >= 10, `only ${tried} were tried`);
  });
});
