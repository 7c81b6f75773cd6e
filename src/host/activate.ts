import * as vscode from 'vscode';
import { COMMANDS } from '../protocol/commands';
import { App, type Platform } from './app';
import { PAGES } from './views/panel';

let app: App | undefined;

/** Only registers: nothing is read or started until the player asks for something. */
export function activateWith(context: vscode.ExtensionContext, platform: Platform): void {
  const theApp = (): App => (app ??= new App(context, platform));
  context.subscriptions.push(
    ...COMMANDS.map((name) =>
      vscode.commands.registerCommand(`crescent.${name}`, (argument: unknown) =>
        theApp().run({ name, argument }),
      ),
    ),
    ...PAGES.map((page) =>
      vscode.window.registerWebviewPanelSerializer(`crescent.${page}`, {
        deserializeWebviewPanel: async (panel) => theApp()[page].panel.adopt(panel),
      }),
    ),
    vscode.window.registerUriHandler({ handleUri: (uri) => theApp().openLink(uri) }),
  );
}

export async function deactivate(): Promise<void> {
  await app?.close();
}
