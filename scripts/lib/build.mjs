import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from './cleanup.mjs';
import { runNode } from './processes.mjs';
import { root } from './project.mjs';

const NOT_SOURCE = /^(node_modules|dist|out|\.git|\.vscode-test|.*\.vsix)$/;
const PLAYER_PAGE = 'dist/readme.md';

export const VSCE = join(root, 'node_modules', '@vscode', 'vsce', 'vsce');

export const readManifest = (dir = root) => JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));

export const buildIn = (dir) => runNode(['esbuild.mjs', '--production'], { cwd: dir });

async function buildWithOwnPackages(dir) {
  symlinkSync(join(root, 'node_modules'), join(dir, 'node_modules'), 'junction');
  await buildIn(dir);
  return dir;
}

/**
 * A production build in a temporary copy of the project, which no other build can change under it.
 * `fields` replace those of the copy's manifest.
 */
export async function buildCopy(fields = {}) {
  const dir = tempDir('build').path;
  for (const name of readdirSync(root)) {
    if (!NOT_SOURCE.test(name)) cpSync(join(root, name), join(dir, name), { recursive: true });
  }
  writeFileSync(join(dir, 'package.json'), JSON.stringify({ ...readManifest(), ...fields }, null, 2));
  return buildWithOwnPackages(dir);
}

/** A production build of an earlier commit, for a benchmark to compare with. */
export function buildCommit(commit) {
  const dir = tempDir('build').path;
  execFileSync('git', ['archive', '--output', join(dir, 'source.tar'), commit], { cwd: root });
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: dir });
  return buildWithOwnPackages(dir);
}

/** Packages the built extension in `dir`, and returns the path of the `.vsix`. */
export async function packageExtension(dir, outDir = tempDir('vsix').path) {
  const { name, version } = readManifest(dir);
  const vsix = join(outDir, `${name}-${version}.vsix`);
  const flags = [
    '--no-dependencies',
    '--allow-missing-repository',
    '--skip-license',
    ...(existsSync(join(dir, PLAYER_PAGE)) ? ['--readme-path', PLAYER_PAGE] : []),
  ];
  await runNode([VSCE, 'package', ...flags, '--out', vsix], { cwd: dir, stdio: ['ignore', 'pipe', 'pipe'] });
  return vsix;
}
