import type { Action } from '../../engine/action';
import { foundationsOf } from '../../engine/piles';
import type { Pointer } from '../../protocol/snapshot';

export function pointerTo(action: Action): Pointer {
  if (action.kind === 'move') return { piles: [action.from, action.to], rotate: false };
  return {
    piles: action.kind === 'slide' ? foundationsOf(action.suit) : [],
    rotate: action.kind === 'rotate',
  };
}
