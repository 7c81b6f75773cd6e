// Layers and import cycles are checked by .dependency-cruiser.mjs.
import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default typescript.config(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['**/*.{mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: { ...globals.mocha, ...globals.browser } } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // VS Code's API returns thenables, not promises.
      '@typescript-eslint/no-floating-promises': ['error', { checkThenables: true }],
      // `import { type A }` still loads the module, which a layer that may know only its types must not.
      '@typescript-eslint/no-import-type-side-effects': 'error',
    },
  },
);
