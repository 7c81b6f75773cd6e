import type * as vscode from 'vscode';
import { activateWith } from '../host/activate';
import type * as game from './app';

export { deactivate } from '../host/activate';

export function activate(context: vscode.ExtensionContext): void {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- The game is a bundle of its own, loaded on first use.
  activateWith(context, () => (require('./app') as typeof game).appIn(context));
}
