import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { tempDir } from '../../../scripts/lib/cleanup.mjs';
import { root } from '../../../scripts/lib/project.mjs';

const REFUSAL = /fitted to another feature layout/;

/** A copy of the solver, with one edit to a file of the beam. */
function editedCopy(name, before, after) {
  const copy = tempDir('weights').path;
  for (const part of ['src/engine', 'src/solver'])
    cpSync(join(root, part), join(copy, part), { recursive: true });
  const file = join(copy, 'src/solver/beam', name);
  const text = readFileSync(file, 'utf8');
  const edited = text.replace(before, after);
  assert.notEqual(edited, text, `${name} no longer holds ${before}`);
  writeFileSync(file, edited);
  return copy;
}

function load(copy, file = 'cost.ts') {
  const entryPoints = [join(copy, 'src/solver/beam', file)];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, write: false, globalName: 'loaded' });
  return runInNewContext(`${outputFiles[0].text}; loaded`);
}

const OTHER_LAYOUTS = {
  'the indices of a table are swapped': [
    'features.ts',
    'need) * Kinds.Need + latest',
    'latest) * Kinds.Need + need',
  ],
  'two tables are swapped': [
    'features.ts',
    /Table\.(Chain|Rise) \+/g,
    (_, name) => `Table.${name === 'Rise' ? 'Chain' : 'Rise'} +`,
  ],
  'a feature counts something else': ['features.ts', '(tally >> 16) & 255', 'tally & 255'],
  'a rare value is redefined': ['needs.ts', 'gap <= 2 ? 7', 'gap <= 2 ? 12'],
  'two classes change places': ['needs.ts', '[1, 3, 5,', '[1, 5, 3,'],
  'the late game starts elsewhere': ['layout.ts', 'LATE_CARDS = 36', 'LATE_CARDS = 37'],
  'early and late change places': ['layout.ts', '? 0 : 1', '? 1 : 0'],
  'the unit of cost changes': ['layout.ts', 'MOVE_COST = 8', 'MOVE_COST = 16'],
};

describe("the solver's weights", () => {
  for (const [change, edit] of Object.entries(OTHER_LAYOUTS)) {
    it(`refuse to load when ${change}, at equal length`, () => {
      const copy = editedCopy(...edit);
      assert.equal(load(copy, 'layout.ts').WEIGHT_COUNT, load(root).WEIGHTS.length);
      assert.throws(() => load(copy), REFUSAL);
    });
  }

  it('refuse to load when one is missing', () => {
    assert.throws(() => load(editedCopy('weights.json', /,-?\d+\]/, ']')), REFUSAL);
  });

  it('load after an edit that changes no feature', () => {
    const copy = editedCopy('features.ts', 'Int32Array(512)', 'Int32Array(1024)');
    assert.deepEqual([...load(copy).WEIGHTS], [...load(root).WEIGHTS]);
  });

  it('are fitted to a new layout only from zero, and then load', () => {
    const copy = editedCopy(...OTHER_LAYOUTS['two classes change places']);
    cpSync(join(root, 'scripts'), join(copy, 'scripts'), { recursive: true });
    symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
    // Older than the packages, so that the script installs nothing.
    writeFileSync(join(copy, 'package-lock.json'), '');
    utimesSync(join(copy, 'package-lock.json'), 0, 0);
    const fit = (...args) =>
      spawnSync(process.execPath, [join(copy, 'scripts/fit-weights.mjs'), '3', ...args], {
        encoding: 'utf8',
      });
    assert.match(fit().stderr, REFUSAL);
    assert.equal(fit('--from-zero').status, 0);
    assert.ok(load(copy).WEIGHTS.some((weight) => weight !== 0));
  });
});
