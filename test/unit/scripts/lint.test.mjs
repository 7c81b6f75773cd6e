import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/lib/project.mjs';
import { folderWith } from './folders.mjs';

const lint = (program, cwd, ...args) =>
  spawnSync(process.execPath, [join(root, 'node_modules', program), ...args], { cwd, encoding: 'utf8' });

const EXPORTS = 'export type T = number;\nexport const value = 1;\n';
const code = (path) => `import { value } from '${path}';\n`;
const types = (path) => `import type { T } from '${path}';\n`;

/** A file, its imports, and the rule that it breaks. */
const IMPORTS = [
  ['src/engine/cycle-a.ts', types('./cycle-b'), 'no-cycle'],
  ['src/engine/cycle-b.ts', types('./cycle-a'), undefined],
  ['src/engine/upwards.ts', types('../store/a'), 'not-in-allowed'],
  ['src/play/solver-types.ts', types('../solver/a'), undefined],
  ['src/play/solver-code.ts', code('../solver/a'), 'not-in-allowed'],
  ['src/play/solver-both.ts', types('../solver/a') + code('../solver/a'), 'not-in-allowed'],
  ['src/play/solver-later.ts', "void import('../solver/a');\n", 'not-in-allowed'],
  ['src/play/deep/down/vscode.ts', types('vscode'), 'not-in-allowed'],
  ['src/host/vscode.ts', code('vscode'), undefined],
  ['src/web/vscode.ts', code('vscode'), undefined],
  ['src/engine/package.ts', code('valibot'), 'not-in-allowed'],
  ['src/protocol/package.ts', code('valibot'), undefined],
  ['src/host/page.ts', code('../../webview/a'), 'not-in-allowed'],
  ['src/node/fs.ts', code('node:fs'), undefined],
  ['src/web/fs.ts', code('node:fs'), 'not-in-allowed'],
  ['src/web/bare-fs.ts', code('fs'), 'not-in-allowed'],
  ['webview/table/store.tsx', code('../../src/store/a'), 'not-in-allowed'],
  ['src/unlisted/importer.ts', code('../engine/a'), 'not-in-allowed'],
  ['src/unlisted/alone.ts', '', 'no-unlisted-folder'],
];

describe('the check of imports', () => {
  let result;
  before(() => {
    const targets = ['src/engine/a.ts', 'src/store/a.ts', 'src/solver/a.ts', 'webview/a.ts'];
    const files = [...IMPORTS, ...targets.map((path) => [path, ''])];
    const cwd = folderWith(Object.fromEntries(files.map(([path, imports]) => [path, imports + EXPORTS])));
    symlinkSync(join(root, 'node_modules'), join(cwd, 'node_modules'), 'junction');
    const args = ['src', 'webview', '--config', join(root, '.dependency-cruiser.mjs')];
    result = lint('dependency-cruiser/bin/dependency-cruise.mjs', cwd, ...args);
  });

  it('fails', () => assert.ok(result.status > 0));

  for (const [path, , rule] of IMPORTS) {
    it(rule ? `reports ${rule} for ${path}` : `does not report ${path}`, () => {
      const errors = [...result.stdout.matchAll(/error ([\w-]+): (\S+)/g)];
      const rules = errors.filter(([, , from]) => from === path).map(([, name]) => name);
      assert.deepEqual(rules, rule ? [rule] : [], result.stdout + result.stderr);
    });
  }
});

describe('ESLint', () => {
  it('fails on a floating promise or thenable, in any folder, and not on an awaited one', () => {
    const cwd = folderWith({
      ...Object.fromEntries(
        ['tsconfig.json', 'tsconfig.base.json', 'webview/tsconfig.json'].map((name) => [
          name,
          readFileSync(join(root, name)),
        ]),
      ),
      'src/new/awaited.ts': 'export const value = await Promise.resolve(1);\n',
      'src/new/promise.ts': 'Promise.resolve(1);\n',
      'webview/thenable.tsx': 'export declare function ask(): PromiseLike<number>;\nask();\n',
    });
    const args = ['.', '--format', 'json', '--config', join(root, 'eslint.config.mjs')];
    const { status, stdout } = lint('eslint/bin/eslint.js', cwd, ...args);
    const floating = ['@typescript-eslint/no-floating-promises'];
    const rules = JSON.parse(stdout).map(({ messages }) => messages.map(({ ruleId }) => ruleId));
    assert.deepEqual({ status, rules }, { status: 1, rules: [[], floating, floating] });
  });
});
