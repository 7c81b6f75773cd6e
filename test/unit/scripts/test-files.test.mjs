import assert from 'node:assert/strict';
import { relative, sep } from 'node:path';
import { testFilesFor } from '../../../scripts/lib/test-files.mjs';
import { folderWith } from './folders.mjs';

describe('the command line of npm test', () => {
  let root;
  before(() => {
    const files = [
      'unit/a/one.test.mjs',
      'unit/ab/two.test.mjs',
      'unit/a/help.mjs',
      'page/three.test.mjs',
      'editor/five.test.mjs',
      'browser/one.test.mjs',
      'old-editor/one.test.mjs',
      'firefox/one.test.mjs',
    ];
    root = folderWith(Object.fromEntries(files.map((file) => [`test/${file}`, ''])));
  });
  const plan = (line) =>
    testFilesFor(line.split(' ').filter(Boolean), root)
      .map(({ part, file }) => `${part}:${relative(root, file).split(sep).slice(2).join('/')}`)
      .join(' ')
      .replaceAll('.test.mjs', '');

  for (const [line, expected] of [
    ['', 'browser:one editor:five page:three unit:a/one unit:ab/two'],
    ['page', 'page:three'],
    ['browser', 'browser:one'],
    ['old-editor firefox', 'firefox:one old-editor:one'],
    ['one', 'browser:one unit:a/one'],
    ['unit a', 'unit:a/one'],
    ['test/unit/ab', 'unit:ab/two'],
    ['test/browser/one.test.mjs', 'browser:one'],
  ]) {
    it(`reads "${line}"`, () => assert.equal(plan(line), expected));
  }

  it('refuses a part that has no files', () => {
    assert.throws(() => plan('unit slow'), /There are no slow tests/);
  });

  it('refuses a file that is not there, even beside one that is', () => {
    assert.throws(() => plan('unit one four'), /No test file matches four/);
  });
});
