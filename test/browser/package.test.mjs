import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '../../scripts/lib/cleanup.mjs';
import { installExtensions } from '../../scripts/lib/code-server.mjs';
import { filesIn } from '../../scripts/lib/files.mjs';
import { openProfile } from '../../scripts/lib/profile.mjs';
import { ownVsix } from '../support/editor.mjs';

describe('the installed package', () => {
  let installed;
  before(async () => {
    const profile = openProfile(tempDir('package').path);
    await installExtensions(profile, [await ownVsix()]);
    installed = join(filesIn(profile.extensionsDir, 'package.nls.json')[0], '..');
  });
  const read = (file) => readFileSync(join(installed, file), 'utf8');

  it('is under 400 KB', async () => {
    assert.ok(statSync(await ownVsix()).size < 400_000);
  });

  it('holds no source, source map or command line', () => {
    const strays = ['.ts', '.tsx', '.mjs', '.map', 'cli.js'].flatMap((end) => filesIn(installed, end));
    assert.deepEqual(strays, []);
  });

  it('has the solver in its workers alone', () => {
    const hasSolver = (name) => read(`dist/${name}.js`).includes('The solver found a line');
    const bundles = ['extension', 'web', 'table', 'node-worker', 'web-worker'];
    assert.deepEqual(bundles.filter(hasSolver), ['node-worker', 'web-worker']);
  });

  it('carries the notices of the packages in it', () => {
    const named = [...read('dist/notices.txt').matchAll(/^== (\S+)/gm)].map(([, name]) => name);
    assert.deepEqual(named, ['@vscode/codicons', 'preact', 'valibot']);
  });
});
