import { createRequire } from 'node:module';
import { VSCE } from './build.mjs';
import { run } from './processes.mjs';

const require = createRequire(import.meta.url);

/**
 * Where the extension can be published. `checkSignIn` looks only at this machine, and throws if it has no way to
 * sign in. `uploader` gives the arguments and the environment for the Node program that sends a `.vsix`.
 */
export const STORES = {
  marketplace: {
    async checkSignIn(env) {
      // A service principal or a managed identity needs no Azure CLI.
      if (env.AZURE_CLIENT_ID) return;
      // On Windows az is a batch file, which only a shell can run.
      await run('az account show', [], { env, shell: true, stdio: 'ignore' }).catch(() => {
        throw new Error('Install the Azure CLI, and sign in with "az login --allow-no-subscriptions".');
      });
    },
    uploader: (vsix, env) => ({
      args: [VSCE, 'publish', '--azure-credential', '--packagePath', vsix],
      // vsce would prefer a leftover personal access token to the sign-in.
      env: { ...env, VSCE_PAT: undefined },
    }),
  },
  'open-vsx': {
    async checkSignIn(env) {
      if (!env.OVSX_PAT)
        throw new Error('Set OVSX_PAT to a token from https://open-vsx.org/user-settings/tokens.');
    },
    uploader: (vsix, env) => ({ args: [require.resolve('ovsx/bin/ovsx'), 'publish', vsix], env }),
  },
};

/** Throws unless there is all that publishing to the store of this name needs. */
export async function checkReady(name, { publisher }, env) {
  if (!publisher || publisher === 'unpublished') {
    throw new Error(`Name your publisher: npm run publish:${name} -- --publisher ID [--repository URL]`);
  }
  await STORES[name].checkSignIn(env);
}
