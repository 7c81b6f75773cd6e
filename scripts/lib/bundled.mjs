import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './project.mjs';

/** All that these modules export, built as the product is: a loader's wrappers would distort the timings. */
export async function bundled(...paths) {
  const { build } = await import('esbuild');
  const contents = paths.map((path) => `export * from './${path}';`).join('\n');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    minifySyntax: true,
    format: 'esm',
    platform: 'node',
    write: false,
  });
  // From a file: an error in a `data:` module prints the whole bundle, which buries its message.
  const dir = mkdtempSync(join(tmpdir(), 'crescent-bundle-'));
  try {
    writeFileSync(join(dir, 'bundle.mjs'), outputFiles[0].text);
    return await import(pathToFileURL(join(dir, 'bundle.mjs')).href);
  } finally {
    rmSync(dir, { recursive: true });
  }
}
