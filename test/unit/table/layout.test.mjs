import assert from 'node:assert/strict';
import { FANS, FOUNDATIONS, PILES, isFan, mapPiles } from '../../../src/engine/piles.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { boxOf, clearing, overlap } from '../../../webview/table/layout/clearing.ts';
import {
  layoutFor,
  pileBeside,
  pileNear,
  shownPiles,
  topSpot,
} from '../../../webview/table/layout/layout.ts';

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
  const piles = shownPiles(layout);
  const boxes = piles.map((pile) => boxOf(layout, pile));
  for (const [i, box] of boxes.entries()) {
    const isInside = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
    assert.ok(isInside, `${piles[i]} is cut off ${where}`);
    assert.ok(!boxes.slice(0, i).some((other) => overlap(box, other) > 0), `${piles[i]} overlaps ${where}`);
    assert.equal(pileNear(layout, topSpot(layout, piles[i]), 0), piles[i]);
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
});

/** Each number of open fans on tables of many sizes, from a side bar to a whole screen. */
function* manyLayouts() {
  const random = seededRandom(2);
  const sizes = [...SMALL.map(([size]) => size), { width: 1052, height: 183 }, { width: 300, height: 560 }];
  while (sizes.length < 120) sizes.push({ width: 280 + random(1100), height: 260 + random(600) });
  for (const size of sizes) {
    const fans = [...FANS];
    for (; fans.length > 0; fans.splice(random(fans.length), 1)) {
      const counts = mapPiles((pile) => (isFan(pile) ? 6 * fans.includes(pile) : 1));
      const where = `with ${fans.length} fans at ${size.width}×${size.height}`;
      yield { size, fans, counts, where, layout: layoutFor(size, counts, 0, fans) };
    }
  }
}

describe('closed fans', () => {
  it('are left out of a grid, whose other piles stay apart and readable', () => {
    for (const { size, fans, layout, where } of manyLayouts()) {
      assert.deepEqual(shownPiles(layout).filter(isFan), layout.shape === 'crescent' ? FANS : fans, where);
      assert.deepEqual(cramped(layout), [], where);
      if (layout.shape !== 'crescent') assertApart(layout, size);
    }
  });

  it('leave the open ones larger cards', () => {
    const area = ({ card }) => card.width * card.height;
    for (const size of [SMALL[0][0], SMALL[2][0], { width: 800, height: 500 }, { width: 300, height: 560 }]) {
      const few = layoutFor(size, countsWith(), 0, ['3', '4', '9', '16']);
      assert.ok(area(few) > area(layoutFor(size, countsWith())), JSON.stringify(size));
    }
  });

  it('leave no less room for a long fan in a small panel', () => {
    for (const [size, longest] of SMALL) {
      for (let open = 1; open < FANS.length; open++) {
        const layout = layoutFor(size, countsWith({ 1: longest }), 0, FANS.slice(0, open));
        assert.deepEqual(cramped(layout), [], `${open} fans at ${size.width}×${size.height}`);
      }
    }
  });
});

describe('the arrow keys', () => {
  const [LEFT, RIGHT, UP, DOWN] = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ];
  function reachedBy(layout, arrows, from) {
    const reached = new Set([from]);
    for (const pile of reached) for (const arrow of arrows) reached.add(pileBeside(layout, pile, ...arrow));
    return [...reached];
  }

  it('lead on from every pile, and from any pile to every other', () => {
    for (const { layout, where } of manyLayouts()) {
      const piles = shownPiles(layout);
      for (const pile of piles) {
        for (const arrow of [LEFT, RIGHT, UP, DOWN]) {
          const next = pileBeside(layout, pile, ...arrow);
          assert.ok(next !== pile && piles.includes(next), `${arrow} from ${pile} ${where}`);
        }
        assert.equal(
          reachedBy(layout, [LEFT, RIGHT, UP, DOWN], pile).length,
          piles.length,
          `${pile} ${where}`,
        );
      }
    }
  });

  it('lead sideways from every foundation to the fans beside it', () => {
    for (const { layout, where } of manyLayouts()) {
      for (const pile of layout.shape === 'beside' ? FOUNDATIONS : [])
        for (const arrow of [LEFT, RIGHT])
          assert.ok(reachedBy(layout, [arrow], pile).some(isFan), `${pile} ${where}`);
    }
  });

  it('go straight to the pile below, above or beside', () => {
    const layout = layoutFor(SMALL[0][0], countsWith());
    const steps = [
      ['3', DOWN],
      ['11', UP],
      ['UC', DOWN],
      ['UD', LEFT],
      ['US', LEFT],
    ];
    assert.deepEqual(
      steps.map(([pile, arrow]) => pileBeside(layout, pile, ...arrow)),
      ['11', '3', 'UD', '8', '16'],
    );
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
