import assert from 'node:assert/strict';
import { otherGestures, playGestures, stepsOf } from '../../../src/engine/gestures.ts';
import { cardsHome } from '../../../src/engine/position.ts';
import { legalMoves, play } from '../../../src/engine/rules.ts';
import { CATALOG } from '../../../src/puzzles/lists.ts';
import { findingWaysHome } from '../../../src/solver/jobs/ways-home.ts';
import { resultOf } from '../../../src/solver/search.ts';
import { meetingExample, positionFrom, randomGame, twoPlacesExample } from '../../support/positions.mjs';

/** Every line of single moves that the table cuts into one gesture. */
function gesturesByMoves(start, line = [], position = start) {
  return legalMoves(position).flatMap((move) => {
    const longer = [...line, move];
    if (move === 'R' || stepsOf(start, longer).length > 1) return [];
    return [longer.join(' '), ...gesturesByMoves(start, longer, play(position, move))];
  });
}

describe('the search for a way home', () => {
  it('tries every gesture that single moves can make', () => {
    const played = Array.from({ length: 30 }, (_, i) => randomGame(i + 1, 60).position);
    const endgames = Array.from({ length: 30 }, (_, i) => CATALOG.at(1 + 30 * i).start);
    for (const position of [meetingExample(), twoPlacesExample(), ...played, ...endgames]) {
      const tried = [...playGestures(position), ...otherGestures(position)].map((step) => step.join(' '));
      assert.deepEqual(
        gesturesByMoves(position).filter((step) => !tried.includes(step)),
        [],
      );
    }
  });

  it('finds the shortest way, none past its limit, and only one that goes on from what was begun', () => {
    const position = positionFrom('2C 9C 8C 7C | 6C | 6C', { up: 'AC', down: 'KC' });
    const waysOf = (more) => resultOf(findingWaysHome({ position, home: cardsHome(position), ...more })).ways;
    assert.deepEqual(waysOf({ most: 5 })[0], [['1-2', '1-2', '1-2'], ['1-UC']]);
    assert.deepEqual(waysOf({ most: 1 }), []);
    assert.deepEqual(waysOf({ most: 2, begun: ['1-3'] }), [[['1-3', '1-3', '1-3'], ['1-UC']]]);
    assert.deepEqual(waysOf({ most: 2, begun: ['2-1'] }), []);
  });
});
