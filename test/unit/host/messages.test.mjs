import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { makeLink, parseLink } from '../../../src/notation/link.ts';
import { guideRequest } from '../../../src/protocol/guide.ts';
import { tableRequest } from '../../../src/protocol/actions.ts';
import { statisticsRequest } from '../../../src/protocol/statistics.ts';
import { Seat } from '../../support/seat.mjs';
import { meetingExample } from '../../support/positions.mjs';

const anything = fc.anything({
  withBigInt: true,
  withMap: true,
  withNullPrototype: true,
  withTypedArray: true,
});
const or = (...good) =>
  fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...good) }, { weight: 1, arbitrary: anything });

/** For each schema, a message of every type that has fields. */
const GOOD = [
  [tableRequest, { type: 'focus', focused: true }],
  [tableRequest, { type: 'key', isRepeat: false }],
  [tableRequest, { type: 'keyTurn', serial: 1, reachesGame: true }],
  [tableRequest, { type: 'action', serial: 1, revision: 1, action: { name: 'undo' } }],
  [tableRequest, { type: 'repeat', serial: 1, name: 'undo' }],
  [statisticsRequest, { type: 'resume', id: 'k3v9x2m7qa' }],
  [statisticsRequest, { type: 'daily', deal: 20260314 }],
  [guideRequest, { type: 'lesson', id: 'slide' }],
];

describe('messages from a page', () => {
  afterEach(Seat.leaveAll);

  for (const [schema, good] of GOOD) {
    it(`are refused as ${good.type} with junk in any one field`, () => {
      assert.equal(v.safeParse(schema, good).success, true);
      const field = fc.constantFrom(...Object.keys(good));
      const property = fc.property(field, anything, (key, junk) => {
        fc.pre(typeof junk !== typeof good[key] || typeof junk === 'object');
        return !v.safeParse(schema, { ...good, [key]: junk }).success;
      });
      fc.assert(property, { seed: 1, numRuns: 400 });
    });
  }

  it('are refused with a revision below zero', () => {
    assert.equal(v.safeParse(tableRequest, { ...GOOD[3][1], revision: -1 }).success, false);
  });

  for (const [name, argument] of [
    ['move', { from: '17', to: 'UC' }],
    ['move', { from: '__proto__', to: '1' }],
    ['slide', { suit: 'C', point: 13 }],
    ['seek', { cursor: 0.5 }],
    ['workbench.action.quit'],
    ['constructor'],
  ]) {
    it(`are answered, and change nothing, as ${name} ${JSON.stringify(argument)}`, async () => {
      const seat = new Seat();
      await seat.put(meetingExample());
      await seat.move('UC-DC');
      if (name === 'seek') await seat.do('review');
      const before = seat.snapshot;
      await seat.act(name, argument);
      assert.equal(seat.answered, seat.serial);
      assert.deepEqual(seat.snapshot, before);
    });
  }

  it('are safe to carry out, however near to junk', async () => {
    const actions = fc.record({
      name: fc.constantFrom(
        ...'move move home slide seek stepForward playFromHere nextLesson changeSpeed'.split(' '),
      ),
      argument: fc.record({
        from: or('1', '2', '9', 'UC', 'DH'),
        to: or('1', '3', '9', 'UC', 'DC'),
        suit: or('C', 'H'),
        point: or(1, 6, 12),
        cursor: or(0, Number.MAX_SAFE_INTEGER),
      }),
    });
    const seat = new Seat();
    await seat.put(meetingExample());
    for (const { name, argument } of fc.sample(actions, { seed: 1, numRuns: 2000 }))
      await seat.act(name, argument);
    assert.equal(seat.answered, 2000);
    assert.ok(seat.game.cursor > 0);
  });
});

describe('a link', () => {
  it('carries a deal and its rotations there and back', () => {
    assert.equal(makeLink({ deal: 12345, rotations: 3 }), '/deal/12345');
    const [path, query] = makeLink({ deal: 4294967295, rotations: 0 }).split('?');
    assert.deepEqual(parseLink(path, query), { deal: 4294967295, rotations: 0 });
  });

  it('may end with the full stop of its sentence', () => {
    assert.deepEqual(parseLink('/deal/7.', ''), { deal: 7, rotations: 3 });
  });

  it('is refused without a deal, or with too many rotations', () => {
    for (const link of ['/', '/deal/0', '/deal/4294967296', '/deal/x', '/deal/7?rotations=10'])
      assert.equal(parseLink(...`${link}?`.split('?')), undefined, link);
  });
});
