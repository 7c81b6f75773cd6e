// npm run fit:grades -- [DEALS]: for each number of rotations, finds the limits that cut winnable deals in thirds.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundled } from './lib/bundled.mjs';
import { installPackages, root } from './lib/project.mjs';

const deals = Number(process.argv[2] ?? 90);

await installPackages();
const parts = ['jobs/deals', 'jobs/rate', 'search'].map((name) => `src/solver/${name}.ts`);
const solver = await bundled('src/engine/deal.ts', 'src/engine/position.ts', ...parts);
const { MAX_ROTATIONS, dealPosition, findingDeal, resultOf, measuringHardness } = solver;

const limits = [];
for (let rotations = 0; rotations <= MAX_ROTATIONS; rotations++) {
  const hardness = Array.from({ length: deals }, (_, seed) => {
    const { deal } = resultOf(findingDeal({ seed, rotations }, Infinity));
    return resultOf(measuringHardness(dealPosition(deal, rotations)));
  }).sort((a, b) => a - b);
  limits.push([1, 2].map((third) => hardness[Math.floor((third * deals) / 3) - 1]));
  console.log(`${rotations} rotations: ${limits.at(-1).join(', ')}`);
}
writeFileSync(join(root, 'src/solver/jobs/grade-limits.json'), `${JSON.stringify(limits)}\n`);
