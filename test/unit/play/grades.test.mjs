import assert from 'node:assert/strict';
import { dealPosition } from '../../../src/engine/deal.ts';
import { newGame } from '../../../src/engine/game.ts';
import { EASY_DEALS } from '../../../src/solver/jobs/easy-deals.ts';
import { Seat } from '../../support/seat.mjs';

async function deal(seat, difficulty) {
  await seat.do('newDeal', difficulty);
  return seat.record.rating.difficulty;
}

async function win(seat) {
  for (const move of seat.controller.proofs.known(seat.game.start).line) await seat.move(move);
  assert.ok(seat.record.win);
}

describe('the grade of a new deal', () => {
  afterEach(Seat.leaveAll);

  it('follows the results, the game on the table included', async () => {
    const seat = new Seat();
    const grades = [];
    const lose = () => seat.move('R');
    const skip = () => {};
    for (const play of [win, win, win, lose, skip, lose, skip]) {
      grades.push(await deal(seat));
      await play(seat);
    }
    assert.deepEqual(grades, ['easy', 'easy', 'easy', 'medium', 'medium', 'medium', 'easy']);
  });

  it('follows them also when New Deal is the first command of a window', async () => {
    const first = new Seat();
    for (let game = 0; game < 3; game++) {
      await deal(first);
      await win(first);
    }
    await first.controller.close();
    assert.equal(await deal(new Seat({ disk: first.disk })), 'medium');
  });

  it('is the one in the settings, unless another is asked for', async () => {
    const seat = new Seat({ difficulty: 'hard' });
    assert.deepEqual([await deal(seat), await deal(seat, 'medium')], ['hard', 'medium']);
    seat.configure({ difficulty: 'any' });
    assert.equal(await deal(seat), undefined);
  });

  it('is the nearest to be had with the rotations, which is said only of a chosen grade', async () => {
    const seat = new Seat({ rotations: 2 });
    assert.equal(await deal(seat), 'medium');
    assert.equal(seat.notice.tone, 'narration');
    assert.equal(await deal(seat, 'easy'), 'medium');
    assert.equal(seat.notice.text, 'Easy deals are too rare with 2 rotations, so this one is Medium.');
    seat.configure({ rotations: 9, language: 'it' });
    assert.equal(await deal(seat, 'hard'), 'medium');
    assert.match(seat.notice.text, /^Con 9 rotazioni una partita difficile è troppo rara/);
  });

  it('comes with a deal that is not in the results', async () => {
    const seat = new Seat();
    await deal(seat, 'hard');
    const [unmet, ...met] = EASY_DEALS;
    const rating = { verdict: 'winnable' };
    const results = met.map((deal) => ({ id: `${deal}`, origin: 'winnable', deal, rating, turn: 1, at: 1 }));
    await seat.controller.loadResults();
    seat.controller.update({ results });
    await deal(seat, 'easy');
    assert.equal(seat.game.deal, unmet);
  });

  it('stays as it was stored when the par is found', async () => {
    const seat = new Seat({ visible: true });
    const [easy] = EASY_DEALS;
    const stored = { verdict: 'winnable', difficulty: 'hard' };
    await seat.put(newGame(dealPosition(easy), easy), 'winnable', stored);
    await seat.until('the par', () => seat.record.rating.par !== undefined);
    assert.equal(seat.record.rating.difficulty, 'hard');
  });
});
