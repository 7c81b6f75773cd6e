// Which fans a grid has a place for. They change only when the whole table does, so that no pile moves under the hand.
import { FANS, type Fan } from '../../../src/engine/piles';
import type { Snapshot } from '../../../src/protocol/snapshot';

const openFans = ({ board }: Snapshot): Fan[] => FANS.filter((fan) => board.piles[fan].cards.length > 0);
const isCelebrating = ({ board, showsWin }: Snapshot): boolean => board.won && showsWin === true;

/** The open fans. With none left, the whole table is laid out, which gives a win its room. */
export function fansToPlace(snapshot: Snapshot): readonly Fan[] {
  const open = openFans(snapshot);
  return open.length > 0 ? open : FANS;
}

/** A fan that closes keeps its place until other cards come, the fans rotate, or a fan without a place reopens. */
export function fansAfter(placed: readonly Fan[], before: Snapshot, now: Snapshot): readonly Fan[] {
  const startsAfresh =
    now.gameKey !== before.gameKey ||
    now.board.rotations !== before.board.rotations ||
    isCelebrating(now) !== isCelebrating(before) ||
    openFans(now).some((fan) => !placed.includes(fan));
  return startsAfresh ? fansToPlace(now) : placed;
}
