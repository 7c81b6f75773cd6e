import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { buildCopy, packageExtension } from './lib/build.mjs';
import { identityFrom } from './lib/identity.mjs';
import { installPackages, main, root } from './lib/project.mjs';

await main(async () => {
  const identity = identityFrom(process.argv.slice(2));
  await installPackages();
  const vsix = await packageExtension(await buildCopy(identity), root);
  console.log(`Packaged ${basename(vsix)} (${Math.ceil(statSync(vsix).size / 1000)} KB).`);
});
