import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dealPosition } from '../../src/engine/deal.ts';
import { cardsHome } from '../../src/engine/position.ts';
import { makeGame } from '../../src/notation/write.ts';
import { CATALOG } from '../../src/puzzles/lists.ts';
import { gameAfter, slipExample } from '../support/positions.mjs';
import { STILL, withTable } from '../support/suite.mjs';
import { settles } from '../support/table.mjs';

const fromNotepad = (text) =>
  Buffer.from(`\ufeffMy game\n${text}`.replaceAll('\n', '\r\n').toLowerCase(), 'utf16le');

describe('sharing', () => {
  const files = { 'notepad.txt': fromNotepad(makeGame(slipExample())), 'huge.txt': ' '.repeat(2 ** 20 + 1) };
  const at = withTable({ files, ...STILL });
  const inProgress = gameAfter(dealPosition(7), ['R'], 7);

  beforeEach(async () => {
    await at.window.runCommand('Notifications: Clear All Notifications');
    await at.table.deal(7);
    await at.table.clickMove('R');
    await at.table.shows(inProgress.position);
  });

  async function withFile(command, name) {
    await at.window.runCommand(command);
    await at.window.answerFile(join(at.editor.workspaceDir, name));
  }

  const tells = (pattern) => settles(async () => (await at.window.notifications()).join('\n'), pattern);

  it('copies and exports the game in the notation', async () => {
    await at.window.runCommand('Crescent: Copy Game');
    await settles(() => at.window.readClipboard(), makeGame(inProgress));
    await withFile('Crescent: Export Game to File…', 'mine.txt');
    const path = join(at.editor.workspaceDir, 'mine.txt');
    await settles(() => existsSync(path) && readFileSync(path, 'utf8'), makeGame(inProgress));
  });

  it('imports a file from Notepad, and keeps the game in progress', async () => {
    await withFile('Crescent: Import Game from File…', 'notepad.txt');
    await at.table.shows(slipExample().position);
    await at.window.runCommand('Crescent: Back to Previous Game');
    await at.table.shows(inProgress.position);
  });

  it('refuses a file past the limit', async () => {
    await withFile('Crescent: Import Game from File…', 'huge.txt');
    await tells(/larger than the limit of 1 MB/);
    await at.table.shows(inProgress.position);
  });

  it('names the line and the cause of a bad import', async () => {
    await at.window.writeClipboard('deal: 5\nmoves: R [go](command:x)');
    await at.window.runCommand('Crescent: Import Game from Clipboard');
    await tells(/not imported: line 2: "go" is not a move/);
    await at.table.shows(inProgress.position);
  });

  it('plays a link from another editor, or a named deal, as a deal number', async () => {
    for (const [text, start] of [
      ['other://unpublished.crescent-solitaire/deal/99?rotations=1', dealPosition(99, 1)],
      ['Partita 12345', dealPosition(12345)],
    ]) {
      await at.window.runCommand('Crescent: Play Deal Number…');
      await at.window.answerInput(text);
      await at.table.shows(start);
    }
  });

  it('labels a game that came with moves', async () => {
    await at.window.writeClipboard('deal: 5\nmoves: R');
    await at.window.runCommand('Crescent: Import Game from Clipboard');
    await settles(() => at.table.text('.facts'), /^Deal 5Imported/);
  });

  it("takes a date's number, link or result line for that day's deal", async () => {
    const daily = gameAfter(dealPosition(20270103), ['R']);
    await at.window.execute('crescent.playDeal', 20270103);
    await settles(() => at.table.text('.facts'), /^Daily/);
    await at.table.clickMove('R');
    for (const text of [
      'vscode://unpublished.crescent-solitaire/deal/20270103',
      '🌙 Crescent daily 2027-01-03: 8/104 home · 0 moves',
    ]) {
      await at.table.deal(8);
      await at.window.writeClipboard(text);
      await at.window.runCommand('Crescent: Import Game from Clipboard');
      await at.table.shows(daily.position);
    }
  });

  it('shows a puzzle in the status bar, and not the game that waits', async () => {
    await at.window.execute('crescent.puzzle', 7);
    const { start } = CATALOG.at(7);
    await at.table.shows(start);
    await settles(() => at.window.statusBar(), new RegExp(`Crescent ${cardsHome(start)}/104`));
  });

  it('opens the puzzle of a pasted result, and says if there is none', async () => {
    await at.window.writeClipboard('🌙 Crescent puzzle 99999 (level 3): solved');
    await at.window.runCommand('Crescent: Import Game from Clipboard');
    await tells(/there is no puzzle 99999/);
    await at.window.writeClipboard('🌙 Crescent, problema 7 (livello 1): risolto');
    await at.window.runCommand('Crescent: Import Game from Clipboard');
    await at.table.shows(CATALOG.at(7).start);
  });

  it('opens the link that it copied, and Undo returns to the game in progress', async () => {
    const { window, table } = at;
    await window.runCommand('Crescent: Copy Link');
    await settles(() => window.readClipboard(), /^[\w-]+:\/\/[\w.-]+\/deal\/7$/);
    const link = await window.readClipboard();
    await window.openLink(link.replace(/7$/, '99?rotations=1'));
    await table.shows(dealPosition(99, 1));
    await table.button('Undo').click();
    await table.shows(inProgress.position);
  });
});
