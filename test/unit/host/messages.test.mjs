import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { makeLink, parseLink } from '../../../src/host/link.ts';
import { guideRequest } from '../../../src/protocol/guide.ts';
import { tableRequest } from '../../../src/protocol/intents.ts';
import { statisticsRequest } from '../../../src/protocol/statistics.ts';
import { Seat } from '../../support/parlour.mjs';
import { meetingExample } from '../../support/positions.mjs';

const anything = fc.anything({
  withBigInt: true,
  withMap: true,
  withNullPrototype: true,
  withTypedArray: true,
});
const asIntent = (intent, more) => ({ type: 'intent', serial: 1, revision: 1, intent, ...more });

describe('messages from a page', () => {
  afterEach(Seat.leaveAll);

  it('are refused when they are junk', () => {
    const isRefused = (junk) =>
      [tableRequest, statisticsRequest, guideRequest].every((schema) => !v.safeParse(schema, junk).success);
    fc.assert(fc.property(anything, isRefused), { seed: 1, numRuns: 2000 });
  });

  for (const message of [
    asIntent({ kind: 'move', from: '17', to: 'UC' }),
    asIntent({ kind: 'move', from: '__proto__', to: '1' }),
    asIntent({ kind: 'slide', suit: 'C', point: 13 }),
    asIntent({ kind: 'seek', cursor: 1.5 }),
    asIntent({ kind: 'command', name: 'workbench.action.quit' }),
    asIntent({ kind: 'home', from: '1' }, { revision: -1 }),
  ]) {
    it(`are refused as ${JSON.stringify(message)}`, () => {
      assert.equal(v.safeParse(tableRequest, message).success, false);
    });
  }

  it('are safe to carry out once they have passed, however near to junk', async () => {
    const or = (...good) =>
      fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...good) }, { weight: 1, arbitrary: anything });
    const intents = fc.record({
      kind: or('move', 'home', 'slide', 'seek', 'control'),
      from: or('1', '2', '9', 'UC', 'DH'),
      to: or('1', '3', '9', 'UC', 'DC'),
      suit: or('C', 'H'),
      point: or(1, 6, 12),
      cursor: or(0, Number.MAX_SAFE_INTEGER),
      name: or('stepForward', 'playFromHere', 'nextLesson', 'changeSpeed'),
    });
    const seat = new Seat();
    await seat.put(meetingExample());
    const parsed = fc
      .sample(intents, { seed: 1, numRuns: 2000 })
      .map((each) => v.safeParse(tableRequest, asIntent(each)));
    const passed = parsed.filter(({ success }) => success);
    for (const { output } of passed) await seat.intend(output.intent);
    assert.ok(passed.length > 1000 && passed.length < parsed.length);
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
