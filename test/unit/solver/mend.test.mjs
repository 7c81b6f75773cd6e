import assert from 'node:assert/strict';
import { seededRandom } from '../../../src/engine/random.ts';
import { play, wins } from '../../../src/engine/rules.ts';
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
});
