// Runs this folder's tests inside an extension host, and reports each to the mocha that has loaded this file.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import { tempDir } from '../../scripts/lib/cleanup.mjs';
import { startCodeServer } from '../../scripts/lib/code-server.mjs';
import { findDesktop } from '../../scripts/lib/desktop.mjs';
import { runNode } from '../../scripts/lib/processes.mjs';
import { editorEnv, openProfile } from '../../scripts/lib/profile.mjs';
import { root } from '../../scripts/lib/project.mjs';
import { replay } from '../../scripts/lib/replay.mjs';
import { until } from '../../scripts/lib/wait.mjs';

const TIMEOUT_MS = 10 * 60_000;

/** A bundled module still finds the files beside its source. */
const keepModuleUrls = {
  name: 'keep-module-urls',
  setup({ onLoad }) {
    onLoad({ filter: /\.mjs$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))),
    }));
  },
};

/** Only CommonJS inside the extension's folder is given the extension's `vscode`. */
async function bundle(files, outdir) {
  const bundles = files.map((file, index) => ({ in: file, out: `${index}-${basename(file, '.mjs')}` }));
  await build({
    entryPoints: bundles,
    outdir,
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha'],
    plugins: [keepModuleUrls],
    logLevel: 'silent',
  });
  return bundles.map(({ out }) => join(outdir, `${out}.js`));
}

function runOnDesktop({ program }, { extensionDir, suite, profile, workspace }) {
  console.log(`Running in desktop VS Code (${program}), by @vscode/test-electron.`);
  // test-electron hands its arguments to a shell on Windows.
  const quote = (arg) => (process.platform === 'win32' ? `"${arg}"` : arg);
  const options = {
    vscodeExecutablePath: program,
    extensionDevelopmentPath: quote(extensionDir),
    extensionTestsPath: quote(suite),
    launchArgs: [quote(workspace), ...profile.args.map(quote)],
    reuseMachineInstall: true, // Only so that it adds no profile to ours.
  };
  // In a process of its own, since test-electron has neither a time limit nor a way to stop the editor.
  const script = "require('@vscode/test-electron').runTests(JSON.parse(process.argv[1]))";
  return runNode(['-e', script, JSON.stringify(options)], {
    cwd: root,
    env: editorEnv(),
    timeout: TIMEOUT_MS,
  });
}

async function runInCodeServer({ extensionDir, suite, profile, workspace, done }) {
  console.log('Running in code-server.');
  const server = await startCodeServer(profile);
  let browser;
  try {
    browser = await launchChromium();
    const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    let crash;
    page.on('crash', () => (crash = 'The browser crashed.'));
    const remote = (path) => `vscode-remote://127.0.0.1:${server.port}${pathToFileURL(path).pathname}`;
    const payload = JSON.stringify([
      ['extensionDevelopmentPath', remote(extensionDir)],
      ['extensionTestsPath', remote(suite)],
    ]);
    await page.goto(`${server.url}/?${new URLSearchParams({ folder: workspace, payload })}`);
    const isOver = () => {
      if (existsSync(done)) return true;
      if (/Extension Host Process exited/.test(server.log())) crash = 'The extension host ended.';
      if (crash) throw new Error(crash);
      return false;
    };
    await until('the tests to end', isOver, { timeout: TIMEOUT_MS });
  } finally {
    await Promise.all([browser?.close(), server.kill()]);
  }
}

/** Runs `files` against the extension built in `extensionDir`, with an empty folder open and a fresh profile. */
async function runInEditor({ files, grep }, extensionDir) {
  const dir = join(extensionDir, 'out');
  const [suite, report, done] = ['suite.cjs', 'report.json', 'done'].map((name) => join(dir, name));
  writeFileSync(
    join(dir, 'job.json'),
    JSON.stringify({ files: await bundle(files, dir), grep, report, done }),
  );
  copyFileSync(new URL('suite.cjs', import.meta.url), suite);

  const home = tempDir('host').path;
  const workspace = join(home, 'workspace');
  mkdirSync(workspace);
  const setting = { extensionDir, suite, profile: openProfile(home), workspace, done };
  const desktop = await findDesktop();
  await (desktop ? runOnDesktop(desktop, setting) : runInCodeServer(setting));
  const problem = readFileSync(done, 'utf8');
  if (problem) throw new Error(problem);
  return JSON.parse(readFileSync(report, 'utf8'));
}

const { CRESCENT_EDITOR_TESTS, CRESCENT_BUILD } = process.env;
replay(await runInEditor(JSON.parse(CRESCENT_EDITOR_TESTS), CRESCENT_BUILD));
