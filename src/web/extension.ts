import * as vscode from 'vscode';
import { activateWith } from '../host/activate';
import { App } from '../host/app';
import type { StartWorker } from '../play/analysis/solver-client';
import type { Reply } from '../solver/jobs/jobs';

export { deactivate } from '../host/activate';

export function activate(context: vscode.ExtensionContext): void {
  // The extension's files are on another origin, from which a browser starts no worker.
  let scriptUrl: string | undefined;
  const loadScript = async (): Promise<string> => {
    const uri = vscode.Uri.joinPath(context.extensionUri, 'dist', 'worker.js');
    const script = new TextDecoder().decode(await vscode.workspace.fs.readFile(uri));
    return URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  };
  const startWorker: StartWorker = async ({ onReply, onDeath }) => {
    const worker = new Worker((scriptUrl ??= await loadScript()));
    worker.onmessage = (event: MessageEvent<Reply>) => onReply(event.data);
    worker.onerror = onDeath;
    return { post: (order) => worker.postMessage(order), stop: () => worker.terminate() };
  };
  activateWith(context, () => new App(context, { startWorker, randomUUID: () => crypto.randomUUID() }));
}
