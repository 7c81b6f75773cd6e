import assert from 'node:assert/strict';
import { conflictOf } from '../../../src/coach/conflict.ts';
import { areTwins } from '../../../src/engine/cards.ts';
import { FANS, PILES } from '../../../src/engine/piles.ts';
import { legalMoves, play } from '../../../src/engine/rules.ts';
import { makePosition } from '../../../src/notation/write.ts';
import { describeCause } from '../../../src/text/causes.ts';
import { randomEndgame } from '../../support/endgames.mjs';
import { answerFor } from '../../support/lines.mjs';
import { card } from '../../support/positions.mjs';

const pileOf = (position, card) => PILES.find((pile) => position.piles[pile].includes(card));
const under = (position, card) => {
  const pile = position.piles[pileOf(position, card)];
  return pile[pile.indexOf(card) - 1];
};

/** What the win does before it moves the card, read from the positions along it. */
function eventsBefore(start, win, card) {
  const events = [];
  for (let position = start, at = 0; at < win.length; position = play(position, win[at++])) {
    const [from, to] = win[at].split('-');
    const [moved, onto] = [from, to].map((pile) => position.piles[pile]?.at(-1));
    if (moved === card) break;
    events.push({ isRotation: win[at] === 'R', isFromFan: FANS.includes(from), moved, onto });
  }
  return events;
}

/** Whether an event of the win is the one that a conflict tells of. `after` is the lost position. */
const CLAIMS = {
  place: ({ card, other }, { moved, onto, isFromFan }) => moved === other && onto === card && isFromFan,
  takeBack: ({ card, other }, { moved, onto, isFromFan }) => moved === other && onto === card && !isFromFan,
  twin: ({ card, other }, { moved, onto }, after) =>
    areTwins(card, other) && moved === other && onto === under(after, card),
  covered: ({ card, other }, { moved, onto }, after) =>
    under(after, card) === other && [moved, onto].includes(other),
  rotation: (_, { isRotation }) => isRotation,
};

/** Endgames where a card is taken back, a twin goes first, or a card waits for a rotation. These are rare. */
const RARE = [798, 1154, 1366, 2860, 3312, 5080, 3981, 11060, 11102];
const SEEDS = [...RARE, ...Array.from({ length: 600 }, (_, index) => index + 1)];

describe('the conflict between a losing move and a win', () => {
  it('is found for every losing move of a card, and holds when the win is replayed', () => {
    const counts = {};
    for (const before of SEEDS.map(randomEndgame)) {
      const { verdict, line } = answerFor(before, 10);
      if (verdict !== 'winnable') continue;
      for (const move of legalMoves(before).filter((each) => each !== 'R')) {
        const after = play(before, move);
        if (answerFor(after, 5).verdict !== 'lost') continue;
        const conflict = conflictOf(before, [move], line);
        const text = `${makePosition(before)}\n${move}: ${JSON.stringify(conflict)}`;
        assert.ok(conflict, text);
        assert.equal(conflict.fan, move.split('-')[0], text);
        assert.equal(conflict.card, before.piles[conflict.fan].at(-1), text);
        const events = eventsBefore(before, line, conflict.card);
        assert.ok(
          events.some((event) => CLAIMS[conflict.kind](conflict, event, after)),
          text,
        );
        counts[conflict.kind] = (counts[conflict.kind] ?? 0) + 1;
      }
    }
    for (const kind of Object.keys(CLAIMS)) assert.ok(counts[kind] >= 2, `${kind} seldom came up`);
  });

  it('is told in both languages', () => {
    const conflict = { kind: 'takeBack', card: card('4H'), fan: '8', other: card('5H') };
    assert.deepEqual(
      ['en', 'it'].map((language) => describeCause(conflict, language)),
      [
        'The 4♥ left fan 8 too soon: there was a win that first took the 5♥ back onto it.',
        'Il 4♥ ha lasciato il ventaglio 8 troppo presto: si poteva vincere riportandoci prima sopra il 5♥ dalla base.',
      ],
    );
  });
});
