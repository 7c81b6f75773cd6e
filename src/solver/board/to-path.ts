import { ROTATE, endsOf, type Move } from '../../engine/moves';
import { FANS, isFan, type Pile } from '../../engine/piles';
import { topOf, type Position } from '../../engine/position';
import { play } from '../../engine/rules';
import { HOME, ROTATION, faceOfCard, packMove, type Path } from './packed';

const pileOf = (pile: Pile): number => (isFan(pile) ? FANS.indexOf(pile) : HOME);

/** A legal line as packed moves, which have no transfers. */
export function toPath(position: Position, line: readonly Move[]): Path {
  return line.flatMap((move) => {
    const before = position;
    position = play(position, move);
    if (move === ROTATE) return ROTATION;
    const { from, to } = endsOf(move);
    if (!isFan(from) && !isFan(to)) return [];
    return packMove(faceOfCard(topOf(before, from)!), pileOf(from), pileOf(to));
  });
}
