import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCopy, packageExtension, readManifest } from '../../scripts/lib/build.mjs';
import { condaEnvironment } from '../../scripts/lib/conda.mjs';
import { CODE_SERVER_FILES } from '../../scripts/lib/find-code-server.mjs';

/** VS Code 1.80: of conda-forge's builds, the nearest to the oldest editor that the manifest allows. */
export const oldCodeServer = () =>
  condaEnvironment({
    name: 'code-server-4.16.1',
    packages: ['code-server=4.16.1'],
    files: CODE_SERVER_FILES,
  });

/** The package with nothing changed but `engines`, so that VS Code 1.80 takes it. */
export async function vsixForOldEditor() {
  const dir = await buildCopy();
  const manifest = readManifest(dir);
  manifest.engines.vscode = '^1.80.0';
  // vsce refuses types that are newer than the engine.
  delete manifest.devDependencies['@types/vscode'];
  writeFileSync(join(dir, 'package.json'), JSON.stringify(manifest));
  return packageExtension(dir);
}
