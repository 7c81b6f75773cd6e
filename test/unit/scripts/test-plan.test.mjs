import assert from 'node:assert/strict';
import { relative, sep } from 'node:path';
import { jobsOf, planTests, runInLanes } from '../../../scripts/lib/test-plan.mjs';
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

  it('cuts long parts into jobs that hold each file once, where there is a second lane', () => {
    const files = Array.from({ length: 13 }, (_, index) => index);
    const parts = [
      { name: 'unit', files },
      { name: 'page', files: [1, 2] },
      { name: 'browser', files },
    ];
    const jobs = jobsOf(parts, 2);
    assert.equal(jobs.map(({ name }) => name).join(' '), 'browser page unit unit unit unit');
    assert.deepEqual(
      jobs
        .slice(2)
        .flatMap((job) => job.files)
        .sort((a, b) => a - b),
      files,
    );
    assert.deepEqual(jobsOf(parts, 1), parts);
  });

  it('gives the next job to the lane that is free', async () => {
    let endLong;
    const long = new Promise((resolve) => (endLong = resolve));
    const jobs = [() => long, () => 'a', () => 'b', () => (setImmediate(endLong, 'long'), 'c')];
    assert.deepEqual(await runInLanes(jobs, 2, (job) => job()), ['a', 'b', 'c', 'long']);
  });

  it('refuses a file that is not there, even beside one that is', () => {
    assert.throws(() => plan('unit one four'), /No test file matches four/);
  });
});
