// The task that F5 runs first: on a fresh clone `npm run build` alone would find no esbuild.
import { runNode } from './processes.mjs';
import { installPackages, main, root } from './project.mjs';

await main(async () => {
  await installPackages();
  await runNode(['esbuild.mjs'], { cwd: root });
});
