import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { bundled } from './scripts/lib/bundled.mjs';
import { onlyIcons } from './scripts/lib/icons.mjs';
import { noticesFor } from './scripts/lib/notices.mjs';
import { playerPage } from './scripts/lib/player-page.mjs';

const production = process.argv.includes('--production');
const common = {
  bundle: true,
  target: 'es2022',
  minify: production,
  sourcemap: !production,
  metafile: true,
  outdir: 'dist',
  logLevel: 'warning',
};
const host = { ...common, format: 'cjs', external: ['vscode'], supported: { 'dynamic-import': false } };
// The Chromium of the oldest editor allowed, and the first Firefox and Safari with all that the code uses:
// `:has()` in the one, lookbehind in the other. vscode.dev supports the latest of these, and of Edge.
const browser = { target: ['es2022', 'chrome114', 'firefox121', 'safari16.4'] };

const { ICON_NAMES } = await bundled('src/protocol/icons.ts');

// The host and the solver are shipped once, in the browser's bundles, since those can load no other file.
const SHARED = { '../host/activate': './host.js', '../solver/jobs/worker': './worker.js' };
const fromSharedBundles = {
  name: 'from-shared-bundles',
  setup({ onResolve }) {
    onResolve({ filter: /^\.\.\// }, ({ path }) =>
      path in SHARED
        ? { path: SHARED[path], external: true }
        : { errors: [{ text: `No shared bundle exports ${path}.` }] },
    );
  },
};

const builds = await Promise.all([
  build({
    ...host,
    platform: 'node',
    entryPoints: { extension: 'src/node/extension.ts', 'node-worker': 'src/node/worker.ts' },
    plugins: [fromSharedBundles],
  }),
  build({ ...host, ...browser, entryPoints: { host: 'src/web/extension.ts' } }),
  build({
    ...common,
    ...browser,
    entryPoints: { worker: 'src/web/worker.ts' },
    // A plain script in a browser, and a module in Node.
    globalName: 'solver',
    footer: { js: "if (typeof module === 'object') module.exports = solver;" },
  }),
  build({
    ...common,
    ...browser,
    entryPoints: Object.fromEntries(
      ['table', 'statistics', 'guide'].map((page) => [page, `webview/${page}/main.tsx`]),
    ),
    plugins: [onlyIcons(ICON_NAMES)],
    assetNames: '[name]',
  }),
  build({ ...common, minify: false, platform: 'node', entryPoints: { cli: 'src/cli/main.ts' } }),
]);
writeFileSync('dist/readme.md', playerPage(readFileSync('README.md', 'utf8')));
writeFileSync('dist/notices.txt', noticesFor(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs))));
