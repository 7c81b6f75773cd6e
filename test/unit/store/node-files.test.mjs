import assert from 'node:assert/strict';
import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { mock } from 'node:test';
import timers from 'node:timers/promises';
import { tempDir } from '../../../scripts/lib/cleanup.mjs';
import { filesInFolder } from '../../../src/node/files.ts';

describe('the files of a local folder', () => {
  const { platform } = process;
  const pretend = (value) => Object.defineProperty(process, 'platform', { value });
  let root, files, waitedMs;
  beforeEach(async () => {
    root = tempDir('files').path;
    files = filesInFolder(root);
    await files.write('writing/a', 'text');
  });
  afterEach(() => {
    pretend(platform);
    mock.reset();
    syncBuiltinESMExports();
  });

  function lockFor(ms) {
    mock.reset();
    const { rename } = fs;
    waitedMs = 0;
    mock.method(timers, 'setTimeout', async (pause) => void (waitedMs += pause));
    mock.method(fs, 'rename', (...paths) =>
      waitedMs < ms
        ? Promise.reject(Object.assign(new Error('locked'), { code: 'EPERM' }))
        : rename(...paths),
    );
    syncBuiltinESMExports();
  }

  it('wait up to a minute for a locked rename on Windows', async () => {
    pretend('win32');
    lockFor(59_000);
    await files.rename('writing/a', 'table/a');
    assert.equal(await files.read('table/a'), 'text');
    lockFor(Infinity);
    await assert.rejects(files.rename('table/a', 'shelf/a'), /locked/);
    assert.equal(Math.round(waitedMs / 1000), 60);
  });

  it('do not wait elsewhere, where a refusal is for good', async () => {
    pretend('linux');
    lockFor(Infinity);
    await assert.rejects(files.rename('writing/a', 'table/a'), /locked/);
    assert.equal(waitedMs, 0);
  });

  it('flush a file and, but on Windows, its folder, and refuse a missing file', async () => {
    const { open } = fs;
    const synced = [];
    mock.method(fs, 'open', async (path, flags) => {
      const handle = await open(path, flags);
      return { sync: () => handle.sync().then(() => synced.push(path)), close: () => handle.close() };
    });
    syncBuiltinESMExports();
    await files.flush('writing/a');
    assert.deepEqual(synced, [
      join(root, 'writing/a'),
      ...(platform === 'win32' ? [] : [join(root, 'writing')]),
    ]);
    await assert.rejects(files.flush('writing/b'), /ENOENT/);
  });
});
