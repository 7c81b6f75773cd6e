import { advance } from '../../../src/engine/game.ts';
import { isWon, keyOf } from '../../../src/engine/position.ts';
import { legalMoves } from '../../../src/engine/rules.ts';

/** A game for every position that can be reached from this one by the moves that `movesIn` offers. */
export function* reachable(first, movesIn = (game) => legalMoves(game.position)) {
  const seen = new Set([keyOf(first.position)]);
  const waiting = [first];
  for (const game of waiting) {
    yield game;
    for (const move of movesIn(game)) {
      const next = advance(game, [[move]]);
      const key = keyOf(next.position);
      if (!seen.has(key)) waiting.push(next);
      seen.add(key);
    }
  }
}

/** A complete search that prunes nothing but the moves that `allows` turns down. */
export function canWin(first, allows = () => true) {
  const movesIn = ({ position }) => legalMoves(position).filter((move) => allows(position, move));
  for (const game of reachable(first, movesIn)) if (isWon(game.position)) return true;
  return false;
}
