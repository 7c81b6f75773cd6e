import * as vscode from 'vscode';
import { COMMANDS } from '../protocol/commands';
import type { App } from './app';
import { DOCKED_VIEW, PAGES } from './view-types';

let app: App | undefined;

const WARM_UP = Symbol();
/** The command to which the page's own keys are bound. It is not in the palette. */
const TABLE_KEY = 'tableKey';

/**
 * VS Code holds back the first use of each command until its activation event is done, and a key's command
 * would then fall behind later input. A call that does nothing gets that over with.
 */
function warmUpCommands(): void {
  for (const name of [...COMMANDS, TABLE_KEY])
    void vscode.commands.executeCommand(`crescent.${name}`, WARM_UP);
}

/** Only registers: nothing is read or started until the player asks for something. */
export function activateWith(context: vscode.ExtensionContext, makeApp: () => App): void {
  const theApp = (): App => {
    if (!app) warmUpCommands();
    return (app ??= makeApp());
  };
  context.subscriptions.push(
    ...COMMANDS.map((name) =>
      vscode.commands.registerCommand(`crescent.${name}`, (argument: unknown) =>
        argument === WARM_UP ? undefined : theApp().command({ name, argument }),
      ),
    ),
    vscode.commands.registerCommand(`crescent.${TABLE_KEY}`, () => app?.table.link.handKeyBack()),
    ...PAGES.map((page) =>
      vscode.window.registerWebviewPanelSerializer(`crescent.${page}`, {
        deserializeWebviewPanel: async (panel) =>
          (page === 'table' ? theApp().table : theApp()[page].panel).adopt(panel),
      }),
    ),
    vscode.window.registerWebviewViewProvider(DOCKED_VIEW, {
      resolveWebviewView: (view) => theApp().table.docked.adopt(view),
    }),
    vscode.window.registerUriHandler({ handleUri: (uri) => theApp().openLink(uri) }),
  );
}

export async function deactivate(): Promise<void> {
  await app?.close();
}
