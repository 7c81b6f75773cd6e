import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { identityFrom } from '../../../scripts/lib/identity.mjs';
import { runNode } from '../../../scripts/lib/processes.mjs';
import { checkReady, STORES } from '../../../scripts/lib/stores.mjs';
import { folderWith } from './folders.mjs';

describe('naming a publisher and a repository', () => {
  it('changes only the fields that are named', () => {
    const repository = 'https://gitlab.com/someone/crescent';
    assert.deepEqual(identityFrom([]), {});
    assert.deepEqual(identityFrom(['--publisher', 'someone', `--repository=${repository}`]), {
      publisher: 'someone',
      repository,
    });
  });

  it('refuses a repository whose pictures vsce cannot find', () => {
    for (const url of ['', 'someone/crescent', 'https://github.com/someone', 'https://example.org/a/b']) {
      assert.throws(() => identityFrom(['--repository', url]), /GitHub or GitLab/);
    }
  });

  it('refuses a word that it does not know, which might have been meant to stop the upload', () => {
    assert.throws(() => identityFrom(['--publisher', 'someone', '--dry-run']), /--dry-run/);
  });
});

describe('the checks before publishing', () => {
  const someone = { publisher: 'someone' };
  /** A machine whose only program is a stand-in for the Azure CLI, which ends with `status`. */
  const withAz = (status) => ({
    PATH: folderWith({ az: `#!/bin/sh\nexit ${status}\n`, 'az.cmd': `@exit /b ${status}\r\n` }),
  });

  for (const store of Object.keys(STORES)) {
    it(`ask for a real publisher for ${store}`, async () => {
      const env = { ...withAz(0), OVSX_PAT: 'token' };
      for (const identity of [{}, { publisher: 'unpublished' }]) {
        await assert.rejects(
          checkReady(store, identity, env),
          new RegExp(`publish:${store} -- --publisher ID`),
        );
      }
      await assert.doesNotReject(checkReady(store, someone, env));
    });
  }

  it('ask for a sign-in to Azure, unless the environment names an identity', async () => {
    for (const env of [{ PATH: folderWith({}) }, withAz(1)]) {
      await assert.rejects(checkReady('marketplace', someone, env), /az login/);
      await assert.doesNotReject(checkReady('marketplace', someone, { ...env, AZURE_CLIENT_ID: 'id' }));
    }
  });

  it('ask for a token for Open VSX', () =>
    assert.rejects(checkReady('open-vsx', someone, { OVSX_PAT: '' }), /Set OVSX_PAT/));
});

describe('uploading', () => {
  // vsce is not run, since its sign-in calls Microsoft.
  it('signs in to the Marketplace through Azure, even where an old token is set', () => {
    const { args, env } = STORES.marketplace.uploader('a.vsix', { VSCE_PAT: 'old', AZURE_TENANT_ID: 'id' });
    assert.deepEqual(args.slice(1), ['publish', '--azure-credential', '--packagePath', 'a.vsix']);
    assert.deepEqual([env.VSCE_PAT, env.AZURE_TENANT_ID], [undefined, 'id']);
  });

  it('sends the package and the token to a stand-in for Open VSX', async () => {
    const received = [];
    const registry = createServer(async (request, response) => {
      received.push([request.method, request.url, await text(request)]);
      response.end('{}');
    });
    await once(registry.listen(0, '127.0.0.1'), 'listening');
    const { args, env } = STORES['open-vsx'].uploader(join(folderWith({ 'a.vsix': 'cards' }), 'a.vsix'), {
      OVSX_PAT: 'secret',
      OVSX_REGISTRY_URL: `http://127.0.0.1:${registry.address().port}`,
    });
    await runNode(args, { env, stdio: ['ignore', 'pipe', 'pipe'] }).finally(() => registry.close());
    assert.deepEqual(received, [['POST', '/api/-/publish?token=secret', 'cards']]);
  });
});
