import assert from 'node:assert/strict';
import { dayOfDate } from '../../src/engine/days.ts';
import { dealPosition } from '../../src/engine/deal.ts';
import { gameAfter, positionFrom } from '../support/positions.mjs';
import { STILL, withWindow } from '../support/suite.mjs';
import { tableIn } from '../support/table.mjs';

const dateIn = (timeZone) => Number(new Date().toLocaleDateString('sv', { timeZone }).replaceAll('-', ''));

describe('a player far from the extension host', () => {
  // These are 26 hours apart, so one of them always has another date than the host.
  const timezoneId = ['Pacific/Kiritimati', 'Etc/GMT+12'].find(
    (zone) => dateIn(zone) !== dayOfDate(new Date()),
  );
  const shared = withWindow({ ...STILL, browser: { timezoneId } });
  let table;

  it('gets the daily deal of their own date, also as their first command', async () => {
    await shared.window.runCommand('Crescent: Daily Deal');
    table = await tableIn(shared.window);
    await table.shows(dealPosition(dateIn(timezoneId)));
  });

  it('is not congratulated on a game that was imported at its end', async () => {
    await table.load(gameAfter(positionFrom('KC', { up: 'QC', down: 'AC' }), ['1-UC']));
    assert.equal(await table.text('.win h2, .win p'), 'A finished game\n1 move · 0 rotations');
  });
});
