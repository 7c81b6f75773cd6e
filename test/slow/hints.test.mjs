import assert from 'node:assert/strict';
import { dealPosition } from '../../src/engine/deal.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { legalMoves, play } from '../../src/engine/rules.ts';
import { followHints } from '../support/hints.mjs';
import { answerFor } from '../support/lines.mjs';
import { Seat } from '../support/seat.mjs';

describe('following hints', () => {
  afterEach(Seat.leaveAll);

  it('wins 100 deals by hints, also after the player strays to another winnable position', async () => {
    let strays = 0;
    for (let deal = 1, won = 0; won < 100; deal++) {
      if (answerFor(dealPosition(deal), 1000).verdict !== 'winnable') continue;
      const seat = new Seat();
      const random = seededRandom(deal);
      await seat.put(dealPosition(deal));
      await followHints(seat, random(60));
      const { position } = seat.game;
      const offTheLine = legalMoves(position).filter(
        (move) => !seat.controller.proofs.known(play(position, move)),
      );
      const stray = offTheLine[random(offTheLine.length || 1)];
      if (stray && answerFor(play(position, stray), 300).verdict === 'winnable') {
        await seat.move(stray);
        strays++;
      }
      await followHints(seat);
      won++;
    }
    assert.ok(strays >= 50, `only ${strays} strays`);
  });
});
