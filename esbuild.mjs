import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { readManifest } from './scripts/lib/build.mjs';
import { bundled } from './scripts/lib/bundled.mjs';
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
// The Chromium of the oldest editor allowed, and the first Firefox and Safari with all that the code uses:
// `:has()` in the one, lookbehind in the other. vscode.dev supports the latest of these, and of Edge.
const browser = { target: ['es2022', 'chrome114', 'firefox121', 'safari16.4'] };

const { ICON_NAMES, LINES } = await bundled('src/protocol/icons.ts', 'src/puzzles/lists.ts');
const iconFile = (name) => `node_modules/@vscode/codicons/src/icons/${name}.svg`;
const iconSvgs = Object.fromEntries(ICON_NAMES.map((name) => [name, readFileSync(iconFile(name), 'utf8')]));

const pages = await build({
  ...common,
  ...browser,
  entryPoints: Object.fromEntries(
    ['table', 'statistics', 'guide'].map((page) => [page, `webview/${page}/main.tsx`]),
  ),
  sourcemap: !production && 'inline',
  write: false,
});
const pageFiles = {
  ...Object.fromEntries(pages.outputFiles.map(({ path, text }) => [basename(path), text])),
  'icons.js': `const ICON_SVGS = ${JSON.stringify(iconSvgs)};`,
};
const host = {
  ...common,
  format: 'cjs',
  external: ['vscode'],
  supported: { 'dynamic-import': false },
  define: { PAGE_FILES: JSON.stringify(pageFiles) },
};

const builds = await Promise.all([
  build({
    ...host,
    platform: 'node',
    external: ['vscode', './app'],
    entryPoints: {
      extension: 'src/node/extension.ts',
      app: 'src/node/app.ts',
      'node-worker': 'src/node/worker.ts',
    },
  }),
  build({ ...host, ...browser, entryPoints: { host: 'src/web/extension.ts' } }),
  build({ ...common, ...browser, entryPoints: { worker: 'src/web/worker.ts' } }),
  // Readable, but with its constants inlined as in the workers: that makes the solver a sixth faster.
  build({
    ...common,
    minify: false,
    minifySyntax: true,
    platform: 'node',
    entryPoints: { cli: 'src/cli/main.ts' },
  }),
]);
writeFileSync('dist/puzzles.json', JSON.stringify(LINES));
writeFileSync('dist/readme.md', playerPage(readFileSync('README.md', 'utf8'), readManifest('.')));
const inputs = [pages, ...builds].flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync('dist/notices.txt', noticesFor([...inputs, ...ICON_NAMES.map(iconFile)]));
