import { randomUUID } from 'node:crypto';
import { homedir } from 'node:os';
import type * as vscode from 'vscode';
import { activateWith } from '../host/activate';
import type { StartWorker } from '../play/analysis/solver-client';
import { filesInFolder } from './files';

export { deactivate } from '../host/activate';

export function activate(context: vscode.ExtensionContext): void {
  const startWorker: StartWorker = async ({ onReply, onDeath }) => {
    // Loaded only now: it takes as long as the rest of activation.
    const { Worker } = await import('node:worker_threads');
    const worker = new Worker(context.asAbsolutePath('dist/node-worker.js'));
    worker.on('message', onReply).on('error', onDeath).on('exit', onDeath);
    return { post: (order) => worker.postMessage(order), stop: () => void worker.terminate() };
  };
  activateWith(context, { startWorker, randomUUID, filesInFolder, homeFolder: homedir() });
}
