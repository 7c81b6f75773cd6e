import assert from 'node:assert/strict';
import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from '../../../scripts/lib/chromium.mjs';
import {
  applicationOf,
  downloadedEditor,
  hasDisplay,
  installedEditor,
} from '../../../scripts/lib/desktop.mjs';
import { findCodeServer } from '../../../scripts/lib/find-code-server.mjs';
import { cacheDir, needsInstall } from '../../../scripts/lib/project.mjs';
import { writeFolder } from '../../support/editor/folder.mjs';
import { folderWith } from './folders.mjs';

describe('installing packages', () => {
  it('is needed after an install that did not finish', () => {
    assert.equal(needsInstall(folderWith({ 'package-lock.json': '', 'node_modules/a/index.js': '' })), true);
  });

  it('is needed again only when the lock file is newer', () => {
    const dir = folderWith({ 'package-lock.json': '', 'node_modules/.package-lock.json': '' });
    assert.equal(needsInstall(dir), false);
    utimesSync(join(dir, 'node_modules/.package-lock.json'), 1, 1);
    assert.equal(needsInstall(dir), true);
  });
});

describe('finding desktop VS Code', () => {
  for (const [system, command, application] of [
    ['Linux', 'code/bin/code', 'code/code'],
    ['macOS', 'Code.app/Contents/Resources/app/bin/code', 'Code.app/Contents/MacOS/Code'],
    ['macOS, up to 1.109', 'Code.app/Contents/Resources/app/bin/code', 'Code.app/Contents/MacOS/Electron'],
    ['macOS, for Insiders', 'I.app/Contents/Resources/app/bin/code', 'I.app/Contents/MacOS/Code - Insiders'],
    ['Windows', 'VS Code/bin/code.cmd', 'VS Code/Code.exe'],
  ]) {
    it(`goes from the command to the application on ${system}`, () => {
      const dir = folderWith({ [command]: '', [application]: '' });
      assert.equal(applicationOf(join(dir, command)), join(dir, application));
    });
  }

  it('passes over the command of a remote terminal', () => {
    const dir = folderWith({ 'server/bin/remote-cli/code': '', 'server/node': '' });
    assert.equal(applicationOf(join(dir, 'server/bin/remote-cli/code')), undefined);
  });

  const installedIn = (dir, platform = 'win32') =>
    installedEditor(
      { PATH: join(dir, 'own/bin'), LOCALAPPDATA: join(dir, 'Local'), PROGRAMFILES: join(dir, 'Files') },
      { top: dir, home: join(dir, 'home'), platform },
    );
  const STABLE = 'Applications/Visual Studio Code.app/Contents/MacOS/Code';
  const INSIDERS = 'Applications/Visual Studio Code - Insiders.app/Contents/MacOS/Code - Insiders';

  for (const [application, ...others] of [
    [`home/${STABLE}`, INSIDERS],
    [INSIDERS],
    ['Local/Programs/Microsoft VS Code/Code.exe'],
    ['Files/Microsoft VS Code Insiders/Code - Insiders.exe'],
    ['own/Code - Insiders.exe', 'own/bin/code-insiders.cmd'],
    ['usr/share/code/code'],
  ]) {
    it(`finds ${application}`, () => {
      const dir = folderWith(Object.fromEntries([application, ...others].map((file) => [file, ''])));
      assert.equal(installedIn(dir), join(dir, application));
    });
  }

  it('passes over the Windows editor under WSL', () => {
    const files = ['own/Code.exe', 'own/bin/code', 'own/bin/code.cmd', 'Files/Microsoft VS Code/Code.exe'];
    const dir = folderWith(Object.fromEntries(files.map((file) => [file, ''])));
    assert.deepEqual([installedIn(dir), installedIn(dir, 'linux')], [join(dir, files[0]), undefined]);
  });

  it('takes the program that a downloaded bundle declares, and none that is missing', async () => {
    const plist = '<key>CFBundleExecutable</key>\n\t<string>Renamed</string>';
    const dir = folderWith({ 'A.app/Contents/Info.plist': plist, 'A.app/Contents/MacOS/Renamed': '' });
    const from = (app) =>
      downloadedEditor({ XDG_CACHE_HOME: dir }, async () => join(dir, app, 'Contents/MacOS/Electron'));
    assert.equal(await from('A.app'), join(dir, 'A.app/Contents/MacOS/Renamed'));
    assert.equal(await from('B.app'), undefined);
    assert.equal(installedIn(dir), undefined);
  });

  it('needs a display', () => {
    assert.equal(hasDisplay({}, 'linux'), false);
    assert.equal(hasDisplay({ WAYLAND_DISPLAY: 'wayland-0' }, 'linux'), true);
    assert.equal(hasDisplay({}, 'darwin'), true);
  });
});

describe('finding a browser', () => {
  const findIn = (dir, installers, env = { PROGRAMFILES: dir }) =>
    findChromium(env, { dirsOfApps: [dir], playwrightPath: () => join(dir, 'fetched'), installers });
  const offline = () => Promise.reject(new Error('Offline.'));

  it('refuses a variable that names no program', async () => {
    const dir = folderWith({});
    await assert.rejects(
      findIn(dir, [], { CRESCENT_CHROMIUM: join(dir, 'none') }),
      /CRESCENT_CHROMIUM is set to .*none/,
    );
  });

  for (const browser of [
    'Google Chrome.app/Contents/MacOS/Google Chrome',
    'Microsoft/Edge/Application/msedge.exe',
    'fetched',
  ]) {
    it(`installs nothing where there is ${browser}`, async () => {
      const dir = folderWith({ [browser]: '' });
      let installs = 0;
      assert.deepEqual([await findIn(dir, [async () => installs++]), installs], [join(dir, browser), 0]);
    });
  }

  it("takes Playwright's where there is none, after another installer has failed", async () => {
    const dir = folderWith({});
    const download = async () => writeFileSync(join(dir, 'fetched'), '', { mode: 0o755 });
    assert.equal(await findIn(dir, [offline, download]), join(dir, 'fetched'));
  });

  it('prefers the headless shell, unless a window is wanted', async () => {
    const dir = folderWith({ chromium: '', 'chromium-headless-shell': '' });
    const machine = { dirsOfApps: [], playwrightPath: () => join(dir, 'fetched'), installers: [] };
    const find = (headless) => findChromium({ PATH: dir }, { ...machine, headless });
    assert.equal(await find(true), join(dir, 'chromium-headless-shell'));
    assert.equal(await find(false), join(dir, 'chromium'));
  });

  it('says why it can get none', () =>
    assert.rejects(findIn(folderWith({}), [offline]), /No browser was found.*\nOffline/));
});

describe('finding code-server', () => {
  const ENTRY = 'share/code-server/out/node/entry.js';
  const commandIn = (prefix) => [join(prefix, 'bin/node'), join(prefix, ENTRY)];

  /** A machine whose only program is micromamba. */
  const withConda = () => ({
    PATH: folderWith({ micromamba: '', 'micromamba.exe': '' }),
    XDG_CACHE_HOME: folderWith({}),
  });

  /** A stand-in for it, which makes the files and may then fail. */
  const conda = (fails, platform = 'darwin') => ({
    platform,
    async runConda(_, args) {
      writeFolder(args[args.indexOf('-p') + 1], { 'bin/node': '', [ENTRY]: '' });
      if (fails) throw new Error('It failed.');
    },
  });

  it('says what to install without conda, and on Windows', async () => {
    const advice = /Install it, or install micromamba/;
    await assert.rejects(findCodeServer({ XDG_CACHE_HOME: folderWith({}) }, conda(false)), advice);
    await assert.rejects(findCodeServer(withConda(), conda(false, 'win32')), advice);
  });

  it("goes round conda-forge's wrapper", async () => {
    const prefix = folderWith({ 'bin/code-server': '', 'bin/node': '', [ENTRY]: '' });
    for (const chosen of [prefix, join(prefix, 'bin/code-server')]) {
      assert.deepEqual(await findCodeServer({ CRESCENT_CODE_SERVER: chosen }), commandIn(prefix));
    }
  });

  it('keeps nothing of a failed install, and installs once', async () => {
    const env = withConda();
    await assert.rejects(findCodeServer(env, conda(true)), /It failed/);
    assert.deepEqual(readdirSync(cacheDir(env)), []);

    const installed = commandIn(join(cacheDir(env), 'code-server'));
    assert.deepEqual(await findCodeServer(env, conda(false)), installed);
    assert.deepEqual(await findCodeServer(env, conda(true)), installed);
  });
});
