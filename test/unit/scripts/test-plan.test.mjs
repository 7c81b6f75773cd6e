import assert from 'node:assert/strict';
import { relative, sep } from 'node:path';
import { lanesOf, planTests } from '../../../scripts/lib/test-plan.mjs';
import { folderWith } from './folders.mjs';

describe('the command line of npm test', () => {
  let root;
  before(() => {
    const files = [
      'unit/a/one.test.mjs',
      'unit/ab/two.test.mjs',
      'unit/a/help.mjs',
      'page/three.test.mjs',
      'browser/one.test.mjs',
      'firefox/one.test.mjs',
    ];
    root = folderWith(Object.fromEntries(files.map((file) => [`test/${file}`, ''])));
  });
  const plan = (line) =>
    planTests(line.split(' ').filter(Boolean), root)
      .parts.map(
        ({ name, files }) =>
          `${name}:${files.map((file) => relative(root, file).split(sep).slice(2).join('/'))}`,
      )
      .join(' ');

  for (const [line, expected] of [
    ['', 'unit:a/one.test.mjs,ab/two.test.mjs page:three.test.mjs editor: browser:one.test.mjs'],
    ['page', 'page:three.test.mjs'],
    ['browser', 'browser:one.test.mjs'],
    ['firefox old-editor', 'old-editor: firefox:one.test.mjs'],
    ['one', 'unit:a/one.test.mjs browser:one.test.mjs'],
    ['unit a', 'unit:a/one.test.mjs'],
    ['test/unit/ab', 'unit:ab/two.test.mjs'],
    ['test/browser/one.test.mjs', 'browser:one.test.mjs'],
  ]) {
    it(`reads "${line}"`, () => assert.equal(plan(line), expected));
  }

  it('does not take a pattern for a part', () => {
    const { grep, parts } = planTests(['unit', '--grep', 'browser'], root);
    assert.deepEqual([grep, parts.length], ['browser', 1]);
  });

  it('runs the real editors beside the rest, where there is a core for them', () => {
    const lanes = (args, cores) =>
      lanesOf(planTests(args, root).parts, cores).map((lane) => lane.map(({ name }) => name).join(' '));
    assert.deepEqual(lanes([], 2), ['unit page', 'editor browser']);
    assert.deepEqual(lanes([], 1), ['unit page editor browser']);
    assert.deepEqual(lanes(['browser'], 2), ['browser']);
  });

  it('refuses a file that is not there, even beside one that is', () => {
    assert.throws(() => plan('unit one four'), /No test file matches four/);
  });
});
