import { otherGestures, playGestures } from '../../engine/gestures';
import type { Step } from '../../engine/moves';
import { cardsHome, keyOf, type Position } from '../../engine/position';
import { playAll } from '../../engine/rules';
import type { Search } from '../search';

export interface WayRequest {
  readonly position: Position;
  /** A way ends with more cards home than this. */
  readonly home: number;
  /** The most gestures that it may take. */
  readonly most: number;
  /** The first gesture is these moves, or one that begins with them. */
  readonly begun?: Step;
}

export interface WaysHome {
  /** The shortest ways, one for each position from which their last gesture is made. With none, there is none. */
  readonly ways: readonly (readonly Step[])[];
  /** How many positions the search had to look at. */
  readonly size: number;
}

interface Node {
  readonly position: Position;
  readonly step?: Step;
  readonly parent?: Node;
}

/** About the time that one position takes, in the solver's units. */
const WORK_PER_POSITION = 150;

const stepsTo = ({ parent, step }: Node): Step[] => (parent ? [...stepsTo(parent), step!] : []);

/** A complete search, breadth first, over all the gestures of the table but the rotation. */
export function* findingWaysHome({ position, home, most, begun = [] }: WayRequest): Search<WaysHome> {
  const seen = new Set<string>(begun.length > 0 ? [] : [keyOf(position)]);
  const allowed = ({ parent }: Node, steps: Step[]): Step[] =>
    parent ? steps : steps.filter((step) => begun.every((move, at) => move === step[at]));
  let level: Node[] = [{ position }];
  for (let length = 1; length <= most && level.length > 0; length++) {
    const ways: Step[][] = [];
    const next: Node[] = [];
    for (const node of level) {
      const plays = allowed(node, playGestures(node.position));
      const last = plays.find((step) => cardsHome(playAll(node.position, step)) > home);
      if (last) ways.push([...stepsTo(node), last]);
      if (ways.length > 0 || length === most) continue;
      const asBegun = node.parent || begun.length === 0 ? [] : [begun];
      for (const step of [...asBegun, ...plays, ...allowed(node, otherGestures(node.position))]) {
        const after = playAll(node.position, step);
        if (seen.size < seen.add(keyOf(after)).size) next.push({ position: after, step, parent: node });
      }
      yield seen.size * WORK_PER_POSITION;
    }
    if (ways.length > 0) return { ways, size: seen.size - next.length };
    level = next;
  }
  return { ways: [], size: seen.size };
}
