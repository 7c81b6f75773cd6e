import { isFan, type Pile } from '../../../src/engine/piles';
import type { Snapshot } from '../../../src/protocol/snapshot';

/** The two ends of the move that a hint, a lesson or a review points at. */
export function arrowOf({ highlight, board }: Snapshot): [from: Pile, to: Pile] | undefined {
  const [from, to] = highlight?.piles ?? [];
  if (!from || !to || !(isFan(from) || isFan(to))) return undefined;
  return board.piles[from].targets.some((target) => target.to === to) ? [from, to] : undefined;
}
