import assert from 'node:assert/strict';
import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from '../../../scripts/lib/chromium.mjs';
import { applicationOf, hasDisplay } from '../../../scripts/lib/desktop.mjs';
import { findCodeServer } from '../../../scripts/lib/find-code-server.mjs';
import { cacheDir, needsInstall } from '../../../scripts/lib/project.mjs';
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
    ['macOS', 'Code.app/Contents/Resources/app/bin/code', 'Code.app/Contents/MacOS/Electron'],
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

  it('needs a display', () => {
    assert.equal(hasDisplay({}, 'linux'), false);
    assert.equal(hasDisplay({ WAYLAND_DISPLAY: 'wayland-0' }, 'linux'), true);
    assert.equal(hasDisplay({}, 'darwin'), true);
  });
});

describe('finding a browser', () => {
  it('refuses a variable that names no program', async () => {
    const env = { CRESCENT_CHROMIUM: join(folderWith({}), 'none') };
    await assert.rejects(findChromium(env), /CRESCENT_CHROMIUM is set to .*none/);
  });
});

describe('finding code-server', () => {
  const ENTRY = 'share/code-server/out/node/entry.js';
  const commandIn = (prefix) => [join(prefix, 'bin/node'), join(prefix, ENTRY)];

  /** A machine whose only program is a stand-in for micromamba, which makes the files and ends with `status`. */
  function machineWithConda(status, cache = folderWith({})) {
    const micromamba = `#!/bin/sh
      PATH=/usr/bin:/bin
      while [ "$1" != -p ]; do shift; done
      mkdir -p "$2/bin" "$(dirname "$2/${ENTRY}")" && touch "$2/bin/node" "$2/${ENTRY}"
      exit ${status}`;
    return { PATH: folderWith({ micromamba }), XDG_CACHE_HOME: cache };
  }

  it('says what to install when it can get none', async () => {
    await assert.rejects(
      findCodeServer({ XDG_CACHE_HOME: folderWith({}) }),
      /Install it, or install micromamba/,
    );
  });

  it("goes round conda-forge's wrapper", async () => {
    const prefix = folderWith({ 'bin/code-server': '', 'bin/node': '', [ENTRY]: '' });
    for (const chosen of [prefix, join(prefix, 'bin/code-server')]) {
      assert.deepEqual(await findCodeServer({ CRESCENT_CODE_SERVER: chosen }), commandIn(prefix));
    }
  });

  it('keeps nothing of a failed install, and installs once', async () => {
    const broken = machineWithConda(1);
    await assert.rejects(findCodeServer(broken), /failed \(1\)/);
    assert.deepEqual(readdirSync(cacheDir(broken)), []);

    const installed = commandIn(join(cacheDir(broken), 'code-server'));
    assert.deepEqual(await findCodeServer(machineWithConda(0, broken.XDG_CACHE_HOME)), installed);
    assert.deepEqual(await findCodeServer(broken), installed);
  });
});
