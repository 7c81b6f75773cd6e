import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../../scripts/lib/files.mjs';
import { ownInstall, ownVsix } from '../support/editor.mjs';

describe('the installed package', () => {
  let installed;
  before(async () => {
    installed = join(filesIn(await ownInstall(), 'package.nls.json')[0], '..');
  });
  const read = (file) => readFileSync(join(installed, file), 'utf8');

  it('is under 1 MB', async () => {
    assert.ok(statSync(await ownVsix()).size < 1_000_000);
  });

  it('holds no source, source map or command line', () => {
    const strays = ['.ts', '.tsx', '.mjs', '.map', 'cli.js'].flatMap((end) => filesIn(installed, end));
    assert.deepEqual(strays, []);
  });

  it('has the solver in its workers alone, so that activation does not load it', () => {
    const hasSolver = (name) => read(`dist/${name}.js`).includes('The solver found a line');
    const bundles = ['extension', 'host', 'table', 'node-worker', 'worker'];
    assert.deepEqual(bundles.filter(hasSolver), ['node-worker', 'worker']);
  });

  it("has the browser's host in one file, which requires only `vscode`", () => {
    const required = (name) =>
      [...read(`dist/${name}.js`).matchAll(/\brequire\("(.*?)"\)/g)].map(([, id]) => id);
    assert.deepEqual([...new Set(required('host'))], ['vscode']);
  });

  it('has the prefixes that Safari needs', () => {
    for (const page of ['table', 'statistics', 'guide']) {
      const values = (pattern) => [...read(`dist/${page}.css`).matchAll(pattern)].map(([, value]) => value);
      assert.deepEqual(values(/-webkit-user-select:(\w+)/g), values(/[{;]user-select:(\w+)/g));
    }
    assert.match(read('dist/table.css'), /-webkit-user-select:none/);
  });

  it('has a page for players, which names no file and no script', () => {
    assert.match(read('readme.md'), /Crescent: New Deal.*Figures and limits.*MIT/s);
    assert.doesNotMatch(read('readme.md'), /\]\((?!https:)|docs\/|npm |<!--/);
  });

  it('carries the notices of the packages in it', () => {
    const named = [...read('dist/notices.txt').matchAll(/^== (\S+)/gm)].map(([, name]) => name);
    assert.deepEqual(named, [
      '@exodus/bytes',
      '@vscode/codicons',
      'glicko2-lite',
      'p-limit',
      'preact',
      'valibot',
      'yocto-queue',
    ]);
  });
});
