import assert from 'node:assert/strict';
import { playedMoves } from '../../../src/engine/game.ts';
import { choosePile } from '../../../webview/table/input/gestures.ts';
import { HostLink } from '../../../webview/table/input/link.ts';
import { Scene } from '../../../webview/table/scene.ts';
import { wonDeal } from '../../support/lines.mjs';
import { Seat } from '../../support/seat.mjs';

describe('quick play', () => {
  afterEach(Seat.leaveAll);

  for (const ahead of [1, 3, 5, 500]) {
    it(`drops no move when ${ahead} clicks come before each answer`, async () => {
      const { start, line } = wonDeal(1);
      const seat = new Seat();
      await seat.put(start);
      const sent = [];
      const link = new HostLink((request) => sent.push(request));
      const scene = new Scene(seat.snapshot, link, () => {});
      link.receive(seat.snapshot, seat.answered);
      const moves = line.slice(0, line.indexOf('R'));
      const clicks = moves.flatMap((move) => move.split('-'));
      assert.ok(moves.length >= 4);
      while (clicks.length + sent.length > 0) {
        for (const pile of clicks.splice(0, ahead)) link.inTurn(() => choosePile(scene, pile));
        for (const { action, revision, serial } of sent.splice(0))
          await seat.act(action.name, action.argument, revision, serial);
        scene.receive(seat.snapshot);
        link.receive(seat.snapshot, seat.answered);
      }
      assert.deepEqual(playedMoves(seat.game), moves);
    });
  }
});
