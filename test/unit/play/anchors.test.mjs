import assert from 'node:assert/strict';
import { deadEndExample, gameAfter, positionFrom, slipExample } from '../../support/positions.mjs';
import { Seat } from '../../support/seat.mjs';

const actionsOf = ({ snapshot }) => snapshot.prompt.buttons.map(({ action }) => action.name);

describe('a lost anchor', () => {
  afterEach(Seat.leaveAll);

  it('is told at the move that loses it, even with a rotation left', async () => {
    const seat = new Seat();
    await seat.put(positionFrom('KC | JC QC', { up: 'TC', down: 'AC', rotations: 1 }));
    assert.notEqual(seat.snapshot.prompt?.message.tone, 'loss');
    await seat.move('1-2');
    assert.match(seat.snapshot.prompt.message.text, /^This game is lost: moving the K♣ left clubs no anchor/);
    assert.deepEqual(actionsOf(seat), ['backToAnchor', 'rewind']);
  });

  it('offers the way back after later moves too, and those can be redone', async () => {
    const seat = new Seat();
    await seat.put(slipExample());
    assert.match(seat.snapshot.prompt.message.text, /rotating left clubs no anchor/);
    await seat.act('backToAnchor');
    assert.deepEqual([seat.game.cursor, seat.game.steps.length], [1, 3]);
    assert.match(seat.notice.text, /^Back 2 moves/);
    await seat.act('backToAnchor');
    assert.equal(seat.game.cursor, 1);
  });

  it('is not told with the coach off', async () => {
    const seat = new Seat({ coach: false });
    await seat.put(slipExample());
    assert.notEqual(seat.snapshot.prompt?.message.tone, 'loss');
  });

  it('has no way back in a game that began without it', async () => {
    const seat = new Seat();
    for (const game of [deadEndExample(), gameAfter(deadEndExample('2H'), ['2-DH'])]) {
      await seat.put(game);
      assert.match(seat.snapshot.prompt.message.text, /clubs.* began with no anchor/);
      assert.deepEqual(actionsOf(seat), ['newDeal']);
    }
  });

  it('offers no way back from a dead end at move 0', async () => {
    const seat = new Seat({ visible: true });
    await seat.put(deadEndExample());
    await seat.until('the dead end', ({ prompt }) => /^No more progress/.test(prompt?.message.text));
    assert.deepEqual(actionsOf(seat), ['newDeal']);
  });
});
