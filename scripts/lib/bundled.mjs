import { root } from './project.mjs';

/** All that these modules export, built as the product is: a loader's wrappers would distort the timings. */
export async function bundled(...paths) {
  const { build } = await import('esbuild');
  const contents = paths.map((path) => `export * from './${path}';`).join('\n');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    format: 'esm',
    platform: 'node',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
