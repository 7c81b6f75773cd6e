import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dealPosition } from '../../../src/engine/deal.ts';
import { EASY_DEALS } from '../../../src/solver/jobs/easy-deals.ts';
import { wins } from '../../../src/engine/rules.ts';
import { MAX_BYTES, parseGame } from '../../../src/notation/read.ts';
import { makePosition } from '../../../src/notation/write.ts';
import { CATALOG } from '../../../src/puzzles/lists.ts';
import { PUZZLE_COUNT } from '../../../src/puzzles/puzzle.ts';
import { deadEndExample, positionFrom } from '../../support/positions.mjs';
import { ENDGAME, utf16 } from '../notation/samples.mjs';

const CLI = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));

const FILES = {
  'endgame.txt': ENDGAME,
  'notepad.txt': utf16(`\ufeff${ENDGAME.replaceAll('\n', '\r\n')}`),
  'won.txt': makePosition(positionFrom('', { rotations: 2 })),
  'lost.txt': makePosition(
    positionFrom('2C 3C 4C 5C 6C 8C 9C TC JC QC KC AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC 7C'),
  ),
  'dead-end.txt': makePosition(deadEndExample('2H')),
  'deal.txt': 'deal: 1',
  'illegal.txt': `${ENDGAME}2-1`,
  'huge.txt': ' '.repeat(2 * MAX_BYTES),
};

describe('the command line', () => {
  let cwd;
  before(() => {
    cwd = mkdtempSync(join(tmpdir(), 'crescent-cli-'));
    mkdirSync(join(cwd, 'folder'));
    for (const [name, content] of Object.entries(FILES)) writeFileSync(join(cwd, name), content);
  });
  after(() => rmSync(cwd, { recursive: true }));

  const run = (command, input) =>
    spawnSync(process.execPath, [CLI, ...command.split(' ').filter(Boolean)], {
      cwd,
      input,
      encoding: 'utf8',
    });

  function output(command, input) {
    const { status, stdout, stderr } = run(command, input);
    assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
    return stdout;
  }

  const answers = (command) =>
    output(command)
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));

  it('prints puzzles as it prints deals, and nothing if a number is wrong', () => {
    const [first, last] = [1, PUZZLE_COUNT].map((number) => makePosition(CATALOG.at(number).start));
    assert.equal(output(`puzzle 1 ${PUZZLE_COUNT}`), `${first}\n\n${last}\n`);
    for (const operands of ['', '0', '1 x', '1e1', `${PUZZLE_COUNT + 1}`]) {
      const { status, stdout, stderr } = run(`puzzle ${operands}`);
      assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
      assert.match(stderr, /^.*puzzle.*\n$/);
    }
  });

  it('prints a line of JSON for each puzzle, with its solution', () => {
    const printed = output('puzzle 1 1001 3000 --json').trim().split('\n').map(JSON.parse);
    assert.deepEqual(
      printed.map(({ kind }) => kind),
      ['win', 'home', 'rotation'],
    );
    for (const line of printed) {
      const { number, kind, theme, rating, steps } = CATALOG.at(line.number);
      assert.deepEqual(line, { number, kind, theme, rating, steps });
    }
    assert.equal(run('deal 1 --json').status, 2);
  });

  it('follows the hints to the win, or as far as they go', () => {
    const [deal, won, lost] = output('hints deal.txt won.txt dead-end.txt')
      .trim()
      .split('\n')
      .map(JSON.parse);
    assert.ok(
      wins(
        dealPosition(1),
        deal.steps.flatMap(({ moves }) => moves),
      ),
    );
    assert.ok(deal.steps.some(({ text }) => /^Free the .*: \d+ moves\. /.test(text)));
    assert.match(deal.steps.at(-1).text, /wins the game\.$/);
    assert.deepEqual(won, { steps: [] });
    assert.ok(lost.steps.length > 0 && lost.steps.every(({ text }) => /can no longer be won/.test(text)));
  });

  it('prints deals with an empty line between them', () => {
    const [first, last] = [1, 4294967295].map((deal) => makePosition(dealPosition(deal)));
    assert.equal(output('deal 1 4294967295'), `${first}\n\n${last}\n`);
  });

  it('shows the 19 lines after the moves, from a file in any encoding or from standard input', () => {
    const expected = ENDGAME.replace('up: 6C', 'up: 8C')
      .replace('1: 8C 7C', '1:')
      .replace(/moves.*\n/, '');
    assert.equal(output('show endgame.txt'), expected);
    assert.equal(output('show -- notepad.txt'), expected);
    assert.equal(output('show -', ENDGAME), expected);
  });

  it('lists moves a line per file, and none in a won game', () => {
    const moves = '2-UC 3-DC UC-2 UC-3 DC-2 DC-3 R';
    assert.equal(output('moves endgame.txt won.txt notepad.txt'), `${moves}\n\n${moves}\n`);
  });

  it('solves a line per file', () => {
    const [endgame, won, lost] = answers('solve endgame.txt won.txt lost.txt --ms 5000');
    assert.deepEqual(Object.keys(endgame), ['verdict', 'line', 'ms']);
    assert.deepEqual([endgame.verdict, won.verdict, lost.verdict], ['winnable', 'winnable', 'lost']);
    assert.ok(wins(parseGame(ENDGAME).game.position, endgame.line));
    assert.deepEqual([won.line, lost.line], [[], []]);
    assert.ok(endgame.ms > 0);
  });

  it('does not know when it has no time', () => {
    assert.equal(answers('solve --ms=0 deal.txt')[0].verdict, 'unknown');
  });

  it('finds different deals of a grade, and the same ones for the same seed', () => {
    const deals = output('find easy --count 3 --seed 7').trim().split('\n');
    assert.equal(new Set(deals).size, 3);
    assert.ok(deals.every((deal) => EASY_DEALS.includes(Number(deal))));
    assert.equal(output('find --seed=7 easy').trim(), deals[0]);
  });

  it('prints its usage', () => assert.match(output('--help'), /solve FILE\.\.\. --ms N/));

  for (const [command, message] of [
    ['', /^name a command/],
    ['constructor', /^"constructor" is not a command/],
    ['deal', /^name a deal number/],
    ['deal 1 4294967296', /from 1 to 4294967295, not "4294967296"/],
    ['deal -5', /not "-5"/],
    ['deal 1 --fast', /no option "--fast"/],
    ['deal 1 --seed 5', /only find takes --seed/],
    ['find', /find takes one grade \(easy, medium, hard\)/],
    ['find any', /not "any"/],
    ['find easy hard', /not "easy hard"/],
    ['find easy --count 0', /--count takes a whole number from 1 /],
    ['find easy --seed', /--seed takes a whole number from 0 .*not ""/],
    ['deal 1 --ms 5', /only solve takes --ms/],
    ['moves', /^name a game file/],
    ['show endgame.txt won.txt', /show takes one file/],
    ['show no\nwhere.txt', /^no where\.txt: there is no such file/],
    ['show folder', /^folder: this is a directory/],
    ['show huge.txt', /^huge\.txt: .*limit of 1 MB/],
    [
      'moves endgame.txt illegal.txt',
      /^illegal\.txt: line 21: move 3 \(2-1\) .*an emptied fan takes no cards/,
    ],
    ['solve endgame.txt illegal.txt --ms 5', /^illegal\.txt: line 21/],
    ['solve endgame.txt', /solve needs --ms/],
    ['solve endgame.txt --ms -1', /--ms takes a number of milliseconds, not "-1"/],
  ]) {
    it(`refuses ${JSON.stringify(command)} in one line, printing nothing`, () => {
      const { status, stdout, stderr } = run(command);
      assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
      assert.match(stderr, /^.+\n$/);
      assert.match(stderr, message);
    });
  }

  it('stops quietly when its reader has seen enough', async () => {
    const child = spawn(process.execPath, [CLI, 'deal', ...Array(5000).fill('1')]);
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
    assert.deepEqual({ status, stderr }, { status: 0, stderr: [] });
  });
});
