import { randomUUID } from 'node:crypto';
import { homedir } from 'node:os';
import type * as vscode from 'vscode';
import { App } from '../host/app';
import type { StartWorker } from '../play/analysis/solver-client';
import { filesInFolder } from './files';

/** The solver's objects fill under half of this. With a larger heap, Node lets far more garbage pile up. */
const SOLVER_HEAP = { maxOldGenerationSizeMb: 192, maxYoungGenerationSizeMb: 12 };

export function appIn(context: vscode.ExtensionContext): App {
  const startWorker: StartWorker = async ({ onReply, onDeath }) => {
    // It is slow to load, and a saved game is shown without it.
    const { Worker } = await import('node:worker_threads');
    const worker = new Worker(context.asAbsolutePath('dist/node-worker.js'), { resourceLimits: SOLVER_HEAP });
    worker.on('message', onReply).on('error', onDeath).on('exit', onDeath);
    return { post: (order) => worker.postMessage(order), stop: () => void worker.terminate() };
  };
  return new App(context, { startWorker, randomUUID, filesInFolder, homeFolder: homedir() });
}
