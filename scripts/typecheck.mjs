import { join } from 'node:path';
import { filesIn } from './lib/files.mjs';
import { runInTurn } from './lib/in-turn.mjs';
import { installPackages, main, root } from './lib/project.mjs';

await main(async () => {
  await installPackages();
  const parts = ['src', 'webview'].flatMap((dir) => filesIn(join(root, dir), 'tsconfig.json'));
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  await runInTurn([join(root, 'tsconfig.json'), ...parts], (config) => [tsc, '-p', config]);
});
