// npm run bench [-- NAME [ARGUMENTS]]: every benchmark, or one with its own arguments.
import { basename, join } from 'node:path';
import { buildIn } from './lib/build.mjs';
import { filesIn } from './lib/files.mjs';
import { runInTurn } from './lib/in-turn.mjs';
import { installPackages, main, root } from './lib/project.mjs';

const SUFFIX = '.bench.mjs';

await main(async () => {
  const [name, ...args] = process.argv.slice(2);
  const all = filesIn(join(root, 'test', 'bench'), SUFFIX);
  const chosen = all.filter((file) => !name || basename(file, SUFFIX) === basename(name, SUFFIX));
  if (chosen.length === 0) {
    throw new Error(`No such benchmark. There are: ${all.map((file) => basename(file, SUFFIX)).join(', ')}.`);
  }
  await installPackages();
  await buildIn(root);
  await runInTurn(chosen, (file) => ['--import', 'tsx', file, ...args]);
});
