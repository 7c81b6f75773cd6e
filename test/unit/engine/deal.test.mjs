import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { faceOf } from '../../../src/engine/cards.ts';
import { dayOfDate } from '../../../src/engine/days.ts';
import { MAX_DEAL, dealPosition, parseDealNumber } from '../../../src/engine/deal.ts';
import { FANS } from '../../../src/engine/piles.ts';
import { seededRandom, shuffled } from '../../../src/engine/random.ts';
import { makePosition } from '../../../src/notation/write.ts';
import { pileText } from '../../support/positions.mjs';

// A number means the same deal for ever. If one of these fails, mend the code, never the expectation.
const GOLDEN = {
  1: `
    7C8D2HACQSJC 5CJC3H5STD7H 4DKC4C4H3H5C QD8STD8H3S6C 9S3S5D6S9CTH TCAS2SJD7D8S 2DJDTC3DQCKS AD6H9D4S9HQH
    6C9HQCQS2CJS THQDTSTSKH8H 8DAH2C5H3DJH 3C6D2S5H4D7S 5S7DKD9C3C7H 2D9S6S6H7C8C JH7S4S9D4C2H QH8CJS4H5D6D`,
  2: `
    QDAC7CQDTS7H 8C9H3D2C2S5S QS2S5C4C5S6S 5C2C2D3HTCAH 4HJS4S9STC5H 4S6DTH8H3H9C 5DQCJD3C4H8C 6S3CQHJS8H8S
    7S8S8DKC9HTD 7SJC6CKH3SAS 2HQHQC9CKDTS JD7HTD7D4D6H 7CJC7D9S6H4C QS3DJHKS9D5H ADTH9D6D8D4D 6C5D3S2HJH2D`,
  20261225: `
    6H6S6D7S7CQD 6C3H6S8C5CQS JC5H7HAD8H2D 5DTHQH2SQC4H 7DQDTCTD6D7H 6CTCTHTS2C9S AH7D2HKS2H3C JD9D8S9C8S4S
    TSQS3DTDQHJH 9DJHJS4C5S3S 4D3SKD9C8H6H 8DKC9H5S2S4S 4C5HAS3DACJS 7C4HJC9H2C8D 3C4DKH8C9S3H 5C7SQC5D2DJD`,
  4294967295: `
    7DQC7H6CQD4D KD9C7S9C4S8H AC2H6SQDKC6D AD9HJSQH8DQH 3D3DQC5D6CAS 9S7H8H8D2C6S 2D7C6HTC9D4C 5HJCTD2S8C5S
    2C2SKS3CJD5C 5CTDTS9D4HKH AH2H8C4CJS6D 8S5S7CJDTH8S 4H6H3C3H9S4D 3SJCTS5DTCJH 4S7SQSTHJH9H 3S3H5H2D7DQS`,
};
const GOLDEN_HASH = '4e43d43ce5011d4934e71a9b9b3ca7e3a3e673de3b073e0506defbc25ed205a5';

const range = (length) => [...Array(length).keys()];
const dealtFaces = (deal) => {
  const { piles } = dealPosition(deal);
  return FANS.flatMap((fan) => piles[fan].map(faceOf));
};

/** Pearson's statistic, in standard deviations from its mean. Too even a spread is as suspect as too uneven. */
function assertByChance(cells, freedom) {
  const statistic = cells.reduce((sum, [seen, expected]) => sum + (seen - expected) ** 2 / expected, 0);
  const deviations = (statistic - freedom) / Math.sqrt(2 * freedom);
  assert.ok(Math.abs(deviations) < 4, `${deviations} standard deviations`);
}

describe('deal numbers', () => {
  for (const [deal, fans] of Object.entries(GOLDEN)) {
    it(`deal ${deal} never changes`, () => {
      const position = dealPosition(Number(deal));
      assert.deepEqual(
        FANS.map((fan) => pileText(position, fan).replaceAll(' ', '')),
        fans.trim().split(/\s+/),
      );
    });
  }

  it('the first thousand deals, and a thousand across the range, never change', () => {
    const hash = createHash('sha256');
    for (const stride of [1, 4_294_967]) {
      for (const i of range(1000)) hash.update(makePosition(dealPosition((i + 1) * stride)));
    }
    assert.equal(hash.digest('hex'), GOLDEN_HASH);
  });

  it('the rotations do not change the cards', () => {
    assert.deepEqual(dealPosition(9, 0), { ...dealPosition(9), rotations: 0 });
  });

  it('there is no deal outside the range', () => {
    for (const deal of [0, -1, 1.5, MAX_DEAL + 1, NaN, '1'])
      assert.throws(() => dealPosition(deal), RangeError);
  });

  it('are read as people write them', () => {
    for (const text of [
      '1234567',
      ' #1234567 ',
      '1,234,567',
      '1.234.567',
      '1 234 567',
      "1'234'567",
      '01234567',
    ]) {
      assert.equal(parseDealNumber(text), 1_234_567, text);
    }
    for (const text of ['', '0', '-1', '1.5', '1,23', '1e3', '0x10', '4294967296', '1 2', 'one']) {
      assert.equal(parseDealNumber(text), undefined, text);
    }
  });

  it('the daily deal follows the local date', () => {
    assert.equal(dayOfDate(new Date(2027, 0, 5, 0, 1)), 20270105);
    assert.equal(dayOfDate(new Date(2026, 11, 31, 23, 59)), 20261231);
  });
});

describe('the shuffle', () => {
  const DEALS = 4000;
  const copies = (face) => (face % 13 === 0 || face % 13 === 12 ? 1 : 2);

  it('gives every order of five cards equally often', () => {
    const counts = new Map();
    for (const seed of range(60_000)) {
      const order = shuffled([...'abcde'], seededRandom(seed)).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    assert.equal(counts.size, 120);
    assertByChance(
      [...counts.values()].map((seen) => [seen, 500]),
      119,
    );
  });

  it('puts every card in every place equally often', () => {
    const counts = range(96).map(() => Array(52).fill(0));
    for (const i of range(DEALS)) dealtFaces(i + 1).forEach((face, place) => counts[place][face]++);
    const cells = counts.flatMap((row) => row.map((seen, face) => [seen, (DEALS * copies(face)) / 96]));
    assertByChance(cells, 95 * 51);
  });

  it('does not favour small values under a bound that leaves a large remainder', () => {
    const random = seededRandom(1);
    const counts = [0, 0, 0];
    for (let i = 0; i < 9000; i++) counts[Math.floor(random(3 * 2 ** 30) / 2 ** 30)]++;
    assertByChance(
      counts.map((seen) => [seen, 3000]),
      2,
    );
  });

  for (const gap of [1, 100, 2 ** 31]) {
    it(`deals ${gap} apart agree in no more places than chance gives`, () => {
      const pairs = 1000;
      let agreements = 0;
      for (const i of range(pairs)) {
        const [one, other] = [20260101 + i, 20260101 + i + gap].map(dealtFaces);
        agreements += one.filter((face, place) => face === other[place]).length;
      }
      const expected = (pairs * range(52).reduce((sum, face) => sum + copies(face) ** 2, 0)) / 96;
      assert.ok(
        Math.abs(agreements - expected) < 4 * Math.sqrt(expected),
        `${agreements} against ${expected}`,
      );
    });
  }
});
