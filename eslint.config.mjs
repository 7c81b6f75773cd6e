import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Keeps the arrows one-way: `files` may import from no part of `src` but the `allowed` ones. */
function layer(files, allowed, { node = false, vscode = false } = {}) {
  const parts = ['engine', 'notation', 'coach', 'solver', 'store', 'text', 'protocol', 'host', 'cli'];
  const banned = parts.filter((part) => !allowed.includes(part));
  const patterns = [{ regex: `(^|/)(\\.\\.|src)/(${banned.join('|')})(/|$)`, message: 'Wrong layer.' }];
  if (!node) patterns.push({ regex: '^node:', message: 'This part also runs in a browser.' });
  if (!vscode) patterns.push({ regex: '^vscode$', message: 'Only the host knows VS Code.' });
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default typescript.config(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['**/*.{mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: { ...globals.mocha, ...globals.browser } } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.recommended],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layer(['src/engine/**'], ['engine']),
  layer(['src/notation/**'], ['engine', 'notation']),
  layer(['src/coach/**'], ['engine', 'coach']),
  layer(['src/solver/**'], ['engine', 'solver']),
  layer(['src/store/**'], ['engine', 'notation', 'store']),
  layer(['src/cli/**'], ['engine', 'notation', 'solver', 'text', 'cli'], { node: true }),
);
