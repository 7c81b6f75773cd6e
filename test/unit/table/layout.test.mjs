import assert from 'node:assert/strict';
import { FANS, FOUNDATIONS, PILES, isFan, mapPiles } from '../../../src/engine/piles.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { boxOf, clearing, overlap } from '../../../webview/table/layout/clearing.ts';
import { layoutFor, pileBeside, pileNear, topSpot } from '../../../webview/table/layout/layout.ts';

/** The table between the tools and the bar in each small webview, and the longest fan that can be read there. */
const SMALL = [
  [{ width: 509, height: 339 }, 16],
  [{ width: 476, height: 287 }, 12],
  [{ width: 659, height: 203 }, 14],
  [{ width: 1200, height: 195 }, 13],
];
const countsWith = (lengths = {}) => mapPiles((pile) => lengths[pile] ?? (isFan(pile) ? 6 : 1));
const cramped = (layout) => FANS.filter((fan) => layout.piles[fan].cramped);

function assertApart(layout, { width, height }) {
  const where = `at ${width}×${height}`;
  assert.equal(layout.height, height, `It scrolls ${where}`);
  const boxes = PILES.map((pile) => boxOf(layout, pile));
  for (const [i, box] of boxes.entries()) {
    const isInside = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
    assert.ok(isInside, `${PILES[i]} is cut off ${where}`);
    assert.ok(!boxes.slice(0, i).some((other) => overlap(box, other) > 0), `${PILES[i]} overlaps ${where}`);
    assert.equal(pileNear(layout, topSpot(layout, PILES[i]), 0), PILES[i]);
  }
}

describe('the compact layout', () => {
  for (const [size, longest] of SMALL) {
    it(`shows every index of any fan of up to ${longest} cards on ${size.width}×${size.height}`, () => {
      for (const fan of FANS) {
        for (const length of [0, 6, 10, longest, longest + 1, 29]) {
          const layout = layoutFor(size, countsWith({ [fan]: length }));
          assertApart(layout, size);
          assert.equal(cramped(layout).length > 0, length > longest, `${length} cards in fan ${fan}`);
          assert.ok(layout.card.strip >= 13 && layout.card.width >= 30);
        }
      }
    });
  }

  it('shows a whole deal in any panel between those sizes and the large ones', () => {
    const random = seededRandom(1);
    for (let i = 0; i < 200; i++) {
      const width = 280 + random(1200);
      const least = width >= 620 ? 155 : width >= 350 ? 200 : 260;
      const size = { width, height: least + random(500) };
      const layout = layoutFor(size, countsWith());
      assert.deepEqual(cramped(layout), [], JSON.stringify(size));
      if (layout.shape !== 'crescent') assertApart(layout, size);
    }
  });

  it('keeps its columns while the bar borrows some height', () => {
    const columns = (layout) => PILES.map((pile) => layout.piles[pile].spots[0].x);
    for (const size of [
      ...SMALL.map(([small]) => small),
      { width: 900, height: 345 },
      { width: 420, height: 505 },
    ]) {
      const lower = { ...size, height: size.height - 30 };
      const layout = layoutFor(lower, countsWith(), 30);
      assert.deepEqual(columns(layout), columns(layoutFor(size, countsWith())));
      assert.equal(layout.height, lower.height);
    }
  });

  it('lets the arrow keys reach every pile, and go straight from a fan to the one below', () => {
    for (const [size] of SMALL) {
      const layout = layoutFor(size, countsWith());
      const reached = new Set(['1']);
      for (const pile of reached)
        reached.add(pileBeside(layout, pile, 1, 0)).add(pileBeside(layout, pile, 0, 1));
      assert.equal(reached.size, PILES.length);
    }
    const layout = layoutFor(SMALL[0][0], countsWith());
    assert.deepEqual([pileBeside(layout, '3', 0, 1), pileBeside(layout, '11', 0, -1)], ['11', '3']);
    assert.equal(pileBeside(layout, 'UC', 0, 1), 'UD');
  });
});

describe("a popup's clearing", () => {
  const popup = { width: 280, height: 100 };
  const placeIn = (size, piles) => {
    const layout = layoutFor(size, countsWith());
    const keep = piles.map((pile) => boxOf(layout, pile));
    const page = { x: 0, y: 0, ...size };
    return {
      keep,
      page,
      place: clearing(layout, popup, { page, near: topSpot(layout, piles[0]), keep, spare: [] }),
    };
  };

  it("is in the page, and off any fan and its suit's foundations", () => {
    for (const size of [
      SMALL[0][0],
      SMALL[3][0],
      { width: 420, height: 584 },
      { width: 1352, height: 728 },
    ]) {
      for (const fan of FANS) {
        const { keep, page, place } = placeIn(size, [fan, ...FOUNDATIONS.slice(2, 4)]);
        const box = { ...place, ...popup };
        assert.equal(overlap(box, page), popup.width * popup.height);
        assert.ok(keep.every((kept) => overlap(box, kept) === 0));
      }
    }
  });

  it('is nowhere when the piles to keep fill the table', () => {
    assert.equal(placeIn(SMALL[0][0], PILES).place, undefined);
  });
});
