import { Worker } from 'node:worker_threads';
import type * as vscode from 'vscode';
import { activateWith } from '../host/activate';

export { deactivate } from '../host/activate';

export function activate(context: vscode.ExtensionContext): void {
  activateWith(context, async ({ onReply, onDeath }) => {
    const worker = new Worker(context.asAbsolutePath('dist/node-worker.js'));
    worker.on('message', onReply).on('error', onDeath).on('exit', onDeath);
    return { post: (order) => worker.postMessage(order), stop: () => void worker.terminate() };
  });
}
