import * as vscode from 'vscode';
import { COMMANDS } from '../protocol/commands';
import { App } from './app';
import { PAGES } from './panel';
import type { StartWorker } from './play/solver-client';
import { openLink } from './sharing';

let app: App | undefined;

/** Only registers: nothing is read or started until the player asks for something. */
export function activateWith(context: vscode.ExtensionContext, startWorker: StartWorker): void {
  const theApp = (): App => (app ??= new App(context, startWorker));
  context.subscriptions.push(
    ...COMMANDS.map((name) =>
      vscode.commands.registerCommand(`crescent.${name}`, (argument: unknown) =>
        theApp().run(name, argument),
      ),
    ),
    ...PAGES.map((page) =>
      vscode.window.registerWebviewPanelSerializer(`crescent.${page}`, {
        deserializeWebviewPanel: async (panel) => theApp()[page].panel.adopt(panel),
      }),
    ),
    vscode.window.registerUriHandler({ handleUri: (uri) => openLink(theApp(), uri) }),
  );
}

export async function deactivate(): Promise<void> {
  await app?.close();
}
