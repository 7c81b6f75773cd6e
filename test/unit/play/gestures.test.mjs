import assert from 'node:assert/strict';
import { upcomingStepOf, planOf } from '../../../src/coach/plan.ts';
import { actionOf } from '../../../src/engine/action.ts';
import { isWon } from '../../../src/engine/position.ts';
import { wonDeal } from '../../support/lines.mjs';
import { positionFrom, words } from '../../support/positions.mjs';
import { Seat } from '../../support/seat.mjs';

/** What the page sends for the gesture that an action tells of. */
function gestureFor({ kind, from, to, followers, isChain, suit, point }) {
  if (kind !== 'move') return [kind, kind === 'slide' ? { suit, point } : undefined];
  return isChain ? ['chain', { from, to }] : ['move', { from, to, count: followers.length + 1 }];
}

describe('runs and chains at the table', () => {
  afterEach(Seat.leaveAll);

  async function seatAt(row, setup) {
    const seat = new Seat();
    await seat.put(positionFrom(row, { rotations: 3, ...setup }));
    return seat;
  }

  it('play every hinted step of a game in one gesture', async () => {
    for (const deal of [1, 2, 3]) {
      const { start, line } = wonDeal(deal);
      const plan = planOf(start, line);
      const seat = new Seat();
      await seat.put(start);
      while (!isWon(seat.game.position)) {
        const { position, steps } = seat.game;
        const { step } = upcomingStepOf(plan, position);
        await seat.act(...gestureFor(actionOf(position, step)));
        assert.deepEqual(seat.game.steps, [...steps, step]);
      }
      assert.ok(seat.game.cursor < 0.7 * seat.game.moveCount);
      assert.ok(Object.values(seat.snapshot.board.piles).every(({ liftable }) => !liftable));
    }
  });

  for (const [what, row, setup, name, argument, moves] of [
    [
      'as much of a run as its place takes',
      '2D 7D 8D 7D',
      { up: '6D' },
      'move',
      { to: 'UD', count: 3 },
      '1-UD 1-UD',
    ],
    ['as much of a run home as fits', '2D 7D 8D 7D', { up: '6D' }, 'home', { count: 3 }, '1-UD 1-UD'],
    ['no more of a run home than is in hand', '9D 8D 7D', { up: '6D' }, 'home', { count: 2 }, '1-UD 1-UD'],
    [
      'a run home by the slide that takes all of it',
      '7C 8C',
      { up: '6C', down: '7C' },
      'home',
      { count: 2 },
      'DC-UC DC-UC 1-DC 1-DC',
    ],
    ['no run home that both foundations take', '8C 7C', { up: '6C', down: '8C' }, 'home', { count: 2 }, ''],
  ])
    it(`play ${what}`, async () => {
      const seat = await seatAt(row, setup);
      await seat.act(name, { from: '1', ...argument });
      assert.deepEqual(seat.game.steps, moves ? [words(moves)] : []);
    });

  const refusals = [
    ['move', { from: '1', to: '2', count: 4 }, /^Only top cards move/],
    ['move', { from: 'UD', to: '2', count: 2 }, /^Only top cards move/],
    ['move', { from: '1', to: '3', count: 3 }, /^A run moves top card first\. The 7♦ does not go on the 10♦/],
    ['chain', { from: 'DD' }, /^Nothing follows/],
    ['chain', { from: '3' }, /^No foundation takes the 10♦/],
    ['chain', { from: '3', to: 'UD' }, /needs the 7♦/],
  ];
  for (const [name, argument, pattern] of refusals)
    it(`refuse ${name} ${JSON.stringify(argument)}, and say why`, async () => {
      const seat = await seatAt('2D 7D 8D 7D | 6D | TD', { up: '6D' });
      await seat.act(name, argument);
      assert.match(seat.notice.text, pattern);
      assert.equal(seat.game.cursor, 0);
    });

  it('offer the rest after a play, and tell all that it uncovers', async () => {
    const seat = await seatAt('9C 2C | TC 3C | 4C');
    assert.equal(seat.snapshot.chain, undefined);
    await seat.move('1-UC');
    assert.deepEqual(seat.snapshot.chain, { from: '1', to: 'UC', count: 2 });
    assert.match(seat.notice.text, /2 more can follow: press D\.$/);
    await seat.act('chain', { from: 'UC' });
    assert.deepEqual(seat.game.steps, [['1-UC'], words('2-UC 3-UC')]);
    assert.match(seat.notice.text, /Uncovers the 10♣\. Closes 1 fan\.$/);
    assert.equal(seat.snapshot.chain, undefined);
  });
});
