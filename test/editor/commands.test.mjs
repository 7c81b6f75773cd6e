import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { until } from '../../scripts/lib/wait.mjs';
import { dealPosition } from '../../src/engine/deal.ts';
import { playedMoves } from '../../src/engine/game.ts';
import { isWon } from '../../src/engine/position.ts';
import { parseGame } from '../../src/notation/read.ts';

const run = (name, argument) => vscode.commands.executeCommand(`crescent.${name}`, argument);
const folder = vscode.workspace.workspaceFolders[0].uri;
const file = vscode.Uri.joinPath(folder, '..', 'game.txt');

async function gameNow() {
  await run('exportGame', file);
  return parseGame(await vscode.workspace.fs.readFile(file)).game;
}

describe('the commands', () => {
  const workers = [];
  const onWorker = (worker) => workers.push(worker);
  before(async () => {
    await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    process.on('worker', onWorker);
  });
  after(() => process.off('worker', onWorker));

  it('play a deal given as a number or as text, and leave the game alone for any other', async () => {
    await run('playDeal', 12345);
    assert.deepEqual((await gameNow()).position, dealPosition(12345));
    await run('playDeal', '4,294,967,295');
    for (const wrong of [0, 1.234, 2 ** 32, 'x', {}]) await run('playDeal', wrong);
    assert.equal((await gameNow()).deal, 4294967295);
  });

  it('run in the order given, without waiting for each other', async () => {
    await Promise.all([
      run('playDeal', 7),
      ...['rotate', 'rotate', 'undo', 'undo', 'redo'].map((name) => run(name)),
    ]);
    assert.deepEqual(playedMoves(await gameNow()), ['R']);
    await run('restart');
    assert.deepEqual((await gameNow()).position, dealPosition(7));
  });

  it('import the file that they exported', async () => {
    await run('playDeal', 8);
    await run('rotate');
    const exported = await gameNow();
    await run('newDeal');
    await run('importFile', file);
    assert.deepEqual(await gameNow(), exported);
  });

  it('go on, and win by hints, when the solver is killed in a search', async () => {
    await run('playDeal', 9);
    const asked = run('hint');
    const killed = await until('a worker', () => workers.findLast(({ threadId }) => threadId > 0));
    await killed.terminate();
    await run('rotate');
    await asked;
    for (let hints = 0; hints < 500 && !isWon((await gameNow()).position); hints += 20) {
      for (let i = 0; i < 20; i++) await run('hint');
    }
    assert.ok(isWon((await gameNow()).position));
    assert.notEqual(workers.at(-1), killed);
  });

  it('stop the solver when the table closes, and write nothing to the workspace', async () => {
    await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    await until('the workers to end', () => workers.every(({ threadId }) => threadId < 0));
    assert.deepEqual(await vscode.workspace.fs.readDirectory(folder), []);
  });
});
