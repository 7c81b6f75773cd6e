import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { until } from '../../scripts/lib/wait.mjs';

const extension = vscode.extensions.getExtension('unpublished.crescent-solitaire');
// Read while the files load, before any test has run a command.
const activeAtStart = extension.isActive;

const webviewTabs = () =>
  vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview);

describe('activation', () => {
  afterEach(() => vscode.commands.executeCommand('workbench.action.closeAllEditors'));

  it('does not happen until the extension is used', () => {
    assert.equal(activeAtStart, false);
  });

  it('follows Open Table, which shows the table', async () => {
    await vscode.commands.executeCommand('crescent.open');
    await until('the table', () => webviewTabs().length > 0);
    assert.equal(extension.isActive, true);
    assert.equal(webviewTabs().length, 1);
  });

  it('registers every command in the manifest', async () => {
    await extension.activate();
    const registered = new Set(await vscode.commands.getCommands());
    const declared = extension.packageJSON.contributes.commands.map(({ command }) => command);
    assert.deepEqual(
      declared.filter((command) => !registered.has(command)),
      [],
    );
  });
});
