import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { noticesFor } from './scripts/lib/notices.mjs';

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

const builds = await Promise.all([
  build({
    ...host,
    platform: 'node',
    entryPoints: { extension: 'src/node/extension.ts', 'node-worker': 'src/node/worker.ts' },
  }),
  build({ ...host, entryPoints: { web: 'src/web/extension.ts' } }),
  build({ ...common, entryPoints: { 'web-worker': 'src/web/worker.ts' } }),
  build({
    ...common,
    // The Chromium of the oldest editor that the manifest allows.
    target: 'chrome114',
    entryPoints: Object.fromEntries(
      ['table', 'statistics', 'guide'].map((page) => [page, `webview/${page}/main.tsx`]),
    ),
    loader: { '.ttf': 'file' },
    assetNames: '[name]',
  }),
  build({ ...common, minify: false, platform: 'node', entryPoints: { cli: 'src/cli/main.ts' } }),
]);
writeFileSync('dist/notices.txt', noticesFor(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs))));
