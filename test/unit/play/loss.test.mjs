import assert from 'node:assert/strict';
import { suitsAdrift } from '../../../src/engine/anchors.ts';
import { makeCard } from '../../../src/engine/cards.ts';
import { dealPosition } from '../../../src/engine/deal.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { wins } from '../../../src/engine/rules.ts';
import { playEveryday } from '../../../src/solver/everyday/player.ts';
import { answerFor } from '../../support/lines.mjs';
import { deadEndExample, gameAfter, positionFrom, slipExample } from '../../support/positions.mjs';
import { Seat } from '../../support/seat.mjs';

const actionsOf = ({ snapshot }) => snapshot.prompt.buttons.map(({ action }) => action.name);
const textOf = ({ snapshot }) => snapshot.prompt.message.text;

/** Games that the simulated player ends with two or more suits that have no anchor. */
function* lostGames() {
  for (let deal = 1; ; deal++) {
    const start = dealPosition(deal);
    const game = gameAfter(start, playEveryday(start, seededRandom(deal)).line, deal);
    if (suitsAdrift(game.position).length > 1) yield game;
  }
}

describe('a lost game', () => {
  afterEach(Seat.leaveAll);

  it('is told at the move that loses an anchor, even with a rotation left', async () => {
    const seat = new Seat();
    await seat.put(positionFrom('KC | JC QC', { up: 'TC', down: 'AC', rotations: 1 }));
    assert.notEqual(seat.snapshot.prompt?.message.tone, 'loss');
    await seat.move('1-2');
    assert.match(textOf(seat), /^This game is lost\. Clubs cannot be finished: a suit must end/);
    assert.deepEqual(actionsOf(seat), ['review', 'rewind']);
    assert.deepEqual(seat.snapshot.highlight.cards.map(makeCard), ['KC']);
  });

  it('has one cause, and one way back, which leads to a position that can be won', async () => {
    const games = lostGames();
    for (let count = 0; count < 3; count++) {
      const seat = new Seat();
      const game = games.next().value;
      await seat.put(game);
      const [, cause] = /^This game is lost\. (.* and .* cannot be finished.*)$/.exec(textOf(seat));
      assert.doesNotMatch(cause, /rotation/);
      await seat.do('canIWin');
      assert.equal(seat.notice.text, `No. ${cause}`);
      assert.deepEqual(actionsOf(seat), ['review', 'rewind']);
      await seat.act('rewind');
      assert.ok(wins(seat.game.position, seat.controller.proofs.known(seat.game.position).line));
      assert.notEqual(answerFor(seat.game.position, 1).verdict, 'lost');
      assert.equal(seat.game.steps.length, game.steps.length, 'the later moves can be redone');
    }
  });

  it('is not told with the coach off', async () => {
    const seat = new Seat({ coach: false });
    await seat.put(slipExample());
    assert.notEqual(seat.snapshot.prompt?.message.tone, 'loss');
  });

  it('has no way back if it began without an anchor', async () => {
    const seat = new Seat();
    for (const game of [deadEndExample(), gameAfter(deadEndExample('2H'), ['2-DH'])]) {
      await seat.put(game);
      assert.match(textOf(seat), /Clubs.* cannot be finished: a suit must end/);
      assert.deepEqual(actionsOf(seat), ['newDeal']);
    }
  });

  it('gives the same cause where no more progress is possible', async () => {
    const seat = new Seat({ visible: true, coach: false });
    await seat.put(deadEndExample());
    await seat.until('the dead end', ({ prompt }) => prompt?.message.tone === 'loss');
    const [, cause] = /^This game is lost\. (.+)$/.exec(textOf(seat));
    assert.deepEqual(actionsOf(seat), ['newDeal']);
    await seat.do('canIWin');
    assert.equal(seat.notice.text, `No. ${cause}`);
  });
});
