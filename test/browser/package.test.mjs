import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buildCopy, packageExtension, readManifest } from '../../scripts/lib/build.mjs';
import { tempDir } from '../../scripts/lib/cleanup.mjs';
import { installExtensions } from '../../scripts/lib/code-server.mjs';
import { filesIn } from '../../scripts/lib/files.mjs';
import { openProfile } from '../../scripts/lib/profile.mjs';
import { ownInstall, ownVsix } from '../support/editor.mjs';

const extensionIn = (dir) => join(filesIn(dir, 'package.nls.json')[0], '..');

describe('the installed package', () => {
  let installed;
  before(async () => {
    installed = extensionIn(await ownInstall());
  });
  const read = (file) => readFileSync(join(installed, file), 'utf8');

  it('is under 1 MB', async () => {
    assert.ok(statSync(await ownVsix()).size < 1_000_000);
  });

  it('holds no source, source map or command line', () => {
    const strays = ['.ts', '.tsx', '.mjs', '.map', 'cli.js'].flatMap((end) => filesIn(installed, end));
    assert.deepEqual(strays, []);
  });

  it('has the solver in its workers alone, so that the table opens without it', () => {
    const hasSolver = (name) => read(`dist/${name}.js`).includes('The solver found a line');
    const bundles = ['extension', 'app', 'host', 'node-worker', 'worker'];
    assert.deepEqual(bundles.filter(hasSolver), ['node-worker', 'worker']);
  });

  it("has the browser's host in one file, which requires only `vscode`", () => {
    const required = (name) =>
      [...read(`dist/${name}.js`).matchAll(/\brequire\("(.*?)"\)/g)].map(([, id]) => id);
    assert.deepEqual([...new Set(required('host'))], ['vscode']);
  });

  it('has the prefixes that Safari needs', () => {
    const values = (pattern) => [...read('dist/host.js').matchAll(pattern)].map(([, value]) => value);
    assert.deepEqual(values(/-webkit-user-select:(\w+)/g), values(/[{;]user-select:(\w+)/g));
    assert.match(read('dist/host.js'), /-webkit-user-select:none/);
  });

  it('has a page for players, which names no file and no script', () => {
    assert.match(read('readme.md'), /Crescent: New Deal.*Figures and limits.*MIT/s);
    assert.doesNotMatch(read('readme.md'), /\]\((?!https:)|docs\/|npm |<!--/);
  });

  it('says what is new in its version', () => {
    assert.equal(/^## (.*)$/m.exec(read('changelog.md'))[1], JSON.parse(read('package.json')).version);
  });

  it('carries the notices of the packages in it', () => {
    const named = [...read('dist/notices.txt').matchAll(/^== (\S+)/gm)].map(([, name]) => name);
    assert.deepEqual(named, [
      '@exodus/bytes',
      '@vscode/codicons',
      'dequal',
      'glicko2-lite',
      'p-limit',
      'preact',
      'valibot',
      'yocto-queue',
    ]);
  });
});

describe('a package with a publisher and a repository', () => {
  const repository = 'https://github.com/someone/crescent';
  let installed;
  before(async () => {
    const profile = openProfile(tempDir('install').path);
    const vsix = await packageExtension(await buildCopy({ publisher: 'someone', repository }));
    await installExtensions(profile, [vsix]);
    installed = extensionIn(profile.extensionsDir);
  });

  it("installs under that publisher, and leaves the project's own alone", () => {
    assert.deepEqual(
      [readManifest(installed).publisher, readManifest().publisher],
      ['someone', 'unpublished'],
    );
  });

  it('has a page with the pictures and the manual of the repository, which names no script', () => {
    const page = readFileSync(join(installed, 'readme.md'), 'utf8');
    for (const path of ['raw/HEAD/docs/table.png', 'raw/HEAD/docs/docked.png', 'blob/HEAD/docs/rules.md']) {
      assert.ok(page.includes(`](${repository}/${path})`), path);
    }
    assert.doesNotMatch(page, /\]\((?!https:)|npm |<!--/);
  });
});
