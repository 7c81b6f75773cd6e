import { buildCopy, packageExtension } from './lib/build.mjs';
import { identityFrom } from './lib/identity.mjs';
import { runNode } from './lib/processes.mjs';
import { installPackages, main } from './lib/project.mjs';
import { checkReady, STORES } from './lib/stores.mjs';

await main(async () => {
  const [store, ...words] = process.argv.slice(2);
  if (!Object.hasOwn(STORES, store)) throw new Error(`Name a store: ${Object.keys(STORES).join(' or ')}.`);
  const identity = identityFrom(words);
  await checkReady(store, identity, process.env);
  await installPackages();
  const vsix = await packageExtension(await buildCopy(identity));
  const { args, env } = STORES[store].uploader(vsix, process.env);
  await runNode(args, { env, name: 'Publishing' });
});
