import assert from 'node:assert/strict';
import { checksOf } from '../../../src/coach/checks.ts';
import { suitsAdrift } from '../../../src/engine/anchors.ts';
import { ACE, KING, SUITS, areTwins, rankOf, suitOf } from '../../../src/engine/cards.ts';
import { dealPosition } from '../../../src/engine/deal.ts';
import { advance, newGame } from '../../../src/engine/game.ts';
import { FANS, foundationsOf } from '../../../src/engine/piles.ts';
import { topOf } from '../../../src/engine/position.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { destinationsOf, play, playAll, refusalOf } from '../../../src/engine/rules.ts';

// The coach's facts are checked by single moves on the engine, with none of the code that finds them.

const GAMES = 200;
const MAX_STEPS = 70;
/** One position in this many is checked, and every one in which foundations meet or are about to. */
const SAMPLE = 4;

const isLegal = (position, move) => !refusalOf(position, move);
const fansWith = (position, test) => FANS.filter((fan) => position.piles[fan].length > 0 && test(fan));
const isNearMeeting = ({ piles }, suit) =>
  [KING - 1, KING].includes(piles[`U${suit}`].length + piles[`D${suit}`].length);
const fansOf = (facts) => facts.map(({ fan }) => fan);

/** Each way to a foundation for a fan's top card, found by making transfers one by one. The shortest first. */
function waysHome(position, fan) {
  const [up, down] = foundationsOf(suitOf(topOf(position, fan)));
  const playsFrom = (now, lead) =>
    [up, down].filter((to) => isLegal(now, `${fan}-${to}`)).map((to) => [...lead, `${fan}-${to}`]);
  const ways = playsFrom(position, []);
  for (const transfer of [`${up}-${down}`, `${down}-${up}`]) {
    for (let now = position, lead = []; isLegal(now, transfer);) {
      [now, lead] = [play(now, transfer), [...lead, transfer]];
      ways.push(...playsFrom(now, lead));
    }
  }
  return ways.sort((a, b) => a.length - b.length);
}

const goesHome = (position, fan) => waysHome(position, fan).length > 0;
const goHomeInOrder = (position, [fan, ...rest]) =>
  !fan || waysHome(position, fan).some((way) => goHomeInOrder(playAll(position, way), rest));
const fanOf = (position, card) => FANS.find((fan) => topOf(position, fan) === card);

function hasAnchor(position, suit) {
  const lowest = FANS.flatMap((fan) => position.piles[fan].find((card) => suitOf(card) === suit) ?? []);
  return lowest.length === 0 || lowest.some((card) => [ACE, KING].includes(rankOf(card)));
}

/** Neither now nor after rotating. That this loses is tested by complete searches, in anchors.test.mjs. */
function assertNoAnchor(position, suit) {
  assert.ok(position.rotations <= 1 && !hasAnchor(position, suit));
  if (position.rotations === 1) assert.ok(!hasAnchor(play(position, 'R'), suit));
}

/** A simulated player, who plays home what it can, and else moves a card at random or rotates. */
function* positionsOfGame(deal) {
  const random = seededRandom(deal);
  const pick = (items) => items[random(items.length)];
  let game = newGame(dealPosition(deal, deal % 4));
  while (game.cursor < MAX_STEPS) {
    if (random(SAMPLE) === 0 || SUITS.some((suit) => isNearMeeting(game.position, suit))) yield game;
    const { position } = game;
    const fans = fansWith(position, () => true);
    let steps = fans.flatMap((fan) => waysHome(position, fan));
    if (steps.length === 0 && position.rotations > 0 && random(6) === 0) steps = [['R']];
    if (steps.length === 0)
      steps = fans.flatMap((fan) => destinationsOf(position, fan).map((to) => [`${fan}-${to}`]));
    if (steps.length === 0) return;
    game = advance(game, [pick(steps)]);
  }
}

/** For each kind of fact: throws if one is false, and names the cases that it met. */
const CHECKS = {
  *rotation(position, preview) {
    assert.equal(preview !== undefined, isLegal(position, 'R'));
    if (!preview) return;
    const after = play(position, 'R');
    const turning = fansWith(position, (fan) => topOf(after, fan) !== topOf(position, fan));
    const playable = fansOf(preview.playable);
    const rising = turning.map((fan) => ({ fan, card: topOf(after, fan), needed: playable.includes(fan) }));
    assert.deepEqual(preview.rising, rising);
    for (const [now, named] of [
      [after, preview.playable],
      [position, preview.buried],
    ]) {
      const able = turning.filter((fan) => goesHome(now, fan));
      assert.ok(named.every(({ fan, card }) => able.includes(fan) && card === topOf(now, fan)));
      assert.ok(goHomeInOrder(now, fansOf(named)));
      for (const left of able.filter((fan) => !fansOf(named).includes(fan))) {
        assert.ok(!goHomeInOrder(now, [...fansOf(named), left]));
        yield 'a card that cannot join the others';
      }
    }
    for (const fan of playable) if (waysHome(after, fan)[0].length > 1) yield 'star after a slide';
    for (const { fan } of preview.buried) if (waysHome(position, fan)[0].length > 1) yield 'buried slide';
    for (const suit of preview.adrift) {
      assertNoAnchor(after, suit);
      yield 'losing rotation';
    }
  },

  *choices(position, facts) {
    for (const { choices } of facts) {
      assert.notEqual(choices[0].follows.length, choices[1].follows.length);
      yield 'a choice that matters';
    }
  },

  *twoPlaces(position, facts) {
    assert.deepEqual(
      fansOf(facts),
      fansWith(position, (fan) => waysHome(position, fan)[1]?.length === 1),
    );
    for (const { fan, card, choices } of facts) {
      for (const { to, follows, afterTransfer } of choices) {
        let now = play(position, `${fan}-${to}`);
        if (afterTransfer !== undefined) {
          assert.equal(waysHome(now, fanOf(now, afterTransfer))[0].length, 2);
          yield 'follows after a transfer';
        }
        for (const follower of follows) {
          const [way] = waysHome(now, fanOf(now, follower));
          assert.equal(way.length, 1);
          now = playAll(now, way);
          yield areTwins(follower, card) ? 'twin follows' : 'follows at once';
        }
        const ofSuit = fansWith(now, (other) => suitOf(topOf(now, other)) === suitOf(card));
        for (const other of ofSuit) assert.notEqual(waysHome(now, other)[0]?.length, 1);
      }
    }
  },

  *links(position, facts) {
    for (const { fan, card, to, onto, frees } of facts) {
      const after = play(position, `${fan}-${to}`);
      assert.deepEqual(after.piles[to].slice(-2), [onto, card]);
      assert.equal(rankOf(card) * rankOf(onto), ACE * KING);
      assert.ok(topOf(after, fan) === frees && goesHome(after, fan));
      yield 'link';
    }
  },

  *closing(position, facts) {
    for (const { fan, card } of facts) {
      const step = waysHome(position, fan)[0] ?? [`${fan}-${destinationsOf(position, fan)[0]}`];
      assert.equal(topOf(position, fan), card);
      assert.deepEqual(playAll(position, step).piles[fan], []);
      yield 'closing';
    }
  },

  *transfers(position, facts) {
    for (const { fan, card, to, transfers } of facts) {
      const [way] = waysHome(position, fan);
      assert.deepEqual([way.length - 1, topOf(playAll(position, way), to)], [transfers, card]);
      if (position.rotations === 0) assert.ok(hasAnchor(playAll(position, way), suitOf(card)));
      yield 'transfer';
    }
  },

  *anchors(position, facts) {
    for (const { fan, card } of facts) {
      const moves = destinationsOf(position, fan).map((to) => [`${fan}-${to}`]);
      for (const step of [...moves, ...waysHome(position, fan)])
        assertNoAnchor(playAll(position, step), suitOf(card));
      if (position.rotations === 0) assert.ok(hasAnchor(position, suitOf(card)));
      yield `last anchor, ${position.rotations} left`;
    }
  },
};

function* checkLoss(game) {
  const suits = suitsAdrift(game.position);
  for (const suit of suits) assertNoAnchor(game.position, suit);
  if (game.position.rotations === 0)
    assert.equal(
      suits.length === 0,
      SUITS.every((suit) => hasAnchor(game.position, suit)),
    );
  if (suits.length > 0) yield `lost, ${game.position.rotations} left`;
}

describe("the coach's facts", () => {
  it(`hold when they are played, in ${GAMES} games`, () => {
    const met = {};
    for (let deal = 1; deal <= GAMES; deal++) {
      for (const game of positionsOfGame(deal)) {
        const facts = Object.entries(checksOf(game.position));
        try {
          const cases = facts.flatMap(([kind, fact]) => [...CHECKS[kind](game.position, fact)]);
          for (const name of [...cases, ...checkLoss(game)]) met[name] = (met[name] ?? 0) + 1;
        } catch (cause) {
          throw new Error(`Deal ${deal} after ${game.steps.flat().join(' ')}`, { cause });
        }
      }
    }
    assert.equal(Object.values(met).filter((count) => count >= 10).length, 15, JSON.stringify(met));
  });
});
