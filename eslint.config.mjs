import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const PARTS = 'engine notation coach solver store lessons text protocol host cli node web'.split(' ');

/** Keeps the arrows one-way: a part may import the code of `uses`, the types of `knows`, and nothing else. */
function layer(part, { uses, knows = [], node = false, vscode = false }) {
  const from = (parts) => `(^|/)(\\.\\.|src)/(${parts.join('|')})(/|$)`;
  const banned = PARTS.filter((other) => ![part, ...uses, ...knows].includes(other));
  const patterns = [{ regex: from(banned), message: 'Wrong layer.' }];
  if (knows.length > 0) patterns.push({ regex: from(knows), allowTypeImports: true, message: 'Types only.' });
  if (!node) patterns.push({ regex: '^node:', message: 'This part also runs in a browser.' });
  if (!vscode) patterns.push({ regex: '^vscode$', message: 'Only the host knows VS Code.' });
  const files = [part === 'webview' ? 'webview/**' : `src/${part}/**`];
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const HOST = {
  uses: ['engine', 'notation', 'coach', 'store', 'lessons', 'text', 'protocol'],
  knows: ['solver'],
};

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
  layer('engine', { uses: [] }),
  ...['notation', 'coach', 'solver', 'store'].map((part) => layer(part, { uses: ['engine'] })),
  layer('text', { uses: ['engine', 'notation'], knows: ['coach', 'store'] }),
  layer('lessons', { uses: ['engine', 'text'] }),
  layer('protocol', { uses: ['engine', 'lessons'], knows: ['coach', 'store', 'text'] }),
  layer('host', { ...HOST, vscode: true }),
  layer('host/play', HOST),
  layer('cli', { uses: ['engine', 'notation', 'solver', 'text'], node: true }),
  layer('webview', { uses: ['engine', 'lessons', 'text'], knows: ['protocol', 'store'] }),
);
