import assert from 'node:assert/strict';
import { practiceStart } from '../../src/lessons/practice.ts';
import { statisticsOf } from '../../src/statistics/statistics.ts';
import { storeOf } from '../support/storage.mjs';
import { followLessons } from '../support/lessons.mjs';
import { STILL, withTable } from '../support/suite.mjs';
import { settles, tableIn } from '../support/table.mjs';

describe('learning to play', () => {
  const at = withTable(STILL);

  it('is offered on the first table, and takes the player through every lesson into an easy deal', async () => {
    const { table, editor } = at;
    await table.button('Learn by playing').click();
    await followLessons(table);
    await settles(() => table.text('.top'), /Easy/);
    assert.equal(await table.button('Learn by playing').count(), 0);
    assert.deepEqual(statisticsOf(await storeOf(editor).results()), statisticsOf([]));
  });

  it('is not offered a second time', async () => {
    await at.window.reload();
    assert.equal(await (await tableIn(at.window)).button('Learn by playing').count(), 0);
  });

  it('leaves the choice of lesson 2 to the player', async () => {
    await at.window.runCommand('Crescent: How to Play');
    await (await at.window.webview('.guide')).locator('.try[data-lesson="twoPlaces"]').click();
    const table = await tableIn(at.window);
    await table.says(/Both clubs foundations take the 7♣/);
    assert.equal(await table.locator('.arrow').count(), 0);
    await table.click('8', { clickCount: 2 });
    await settles(() => table.text('.chooser'), 'Up foundationDown foundation');
  });

  it('tells a dead end in a practice position, also after a reload, and goes back from it', async () => {
    await at.window.runCommand('Crescent: How to Play');
    await (await at.window.webview('.guide')).locator('.try[data-lesson="takeBack"]').click();
    let table = await tableIn(at.window);
    await table.button('Skip').click();
    await table.shows(practiceStart('takeBack'));
    assert.equal(await table.locator('.arrow, .as-pointed').count(), 0);
    await table.clickMove('8-DH');
    await table.says(/can no longer be won/);
    await at.window.reload();
    table = await tableIn(at.window);
    await table.button('Try again').click();
    await table.shows(practiceStart('takeBack'));
  });

  it('is reached from the rules', async () => {
    const { window } = at;
    await window.runCommand('Crescent: How to Play');
    await (await window.webview('.guide')).locator('.try[data-lesson="closingFan"]').click();
    const table = await tableIn(window);
    await settles(() => table.text('.bar h2'), /The fan that closes/);
    await table.clickMove('8-US');
    await table.says(/That fan has closed/);
  });
});
