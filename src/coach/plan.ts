import { cardsMovedBy } from '../engine/action';
import type { Card } from '../engine/cards';
import { ROTATE, countRotations, endsOf, type Move, type Step } from '../engine/moves';
import { FANS, isFan, isFoundation, type Foundation, type Pile } from '../engine/piles';
import { keyOf, topOf, type Position } from '../engine/position';
import { play } from '../engine/rules';
import { firstStep, isTransfer, stepsOf } from '../engine/slide';

/** A line, ordered so that it works for one card at a time. */
export interface Plan {
  readonly line: readonly Move[];
  /** The indices of the moves that reach a goal. */
  readonly goals: readonly number[];
  /** Where each position's key is on the line. One that comes twice has its later place, so no plan circles. */
  readonly places: ReadonlyMap<string, number>;
}

/** A card in a fan, which so many steps bring to a foundation. */
export interface Goal {
  readonly card: Card;
  readonly foundation: Foundation;
  readonly steps: number;
  readonly rotations: number;
  readonly isCovered: boolean;
}

/** A move with the card that it carries. */
export interface Play {
  readonly move: Move;
  readonly card?: Card;
  readonly from?: Pile;
  readonly to?: Pile;
}

export function playsOf(position: Position, line: readonly Move[]): Play[] {
  const cards = cardsMovedBy(position, line);
  return line.map((move) => (move === ROTATE ? { move } : { move, card: cards.shift()!, ...endsOf(move) }));
}

const goesHome = ({ from, to }: Play): boolean => !!from && isFan(from) && isFoundation(to!);

/** The piles that a play changes. One that follows a slide takes the slide's too, so that they stay together. */
function pilesOf(play: Play, before?: Play): Pile[] {
  const own = [play.from!, play.to!];
  return before && isTransfer(before.move) ? [...own, before.from!, before.to!] : own;
}

/** The plays that the one at `index` waits for, and itself. The others share no pile with them, and can come later. */
function neededFor(stretch: readonly Play[], index: number): Play[] {
  const piles = new Set<Pile>();
  const needed: Play[] = [];
  for (let at = index; at >= 0; at--) {
    const own = pilesOf(stretch[at]!, stretch[at - 1]);
    if (at < index && !own.some((pile) => piles.has(pile))) continue;
    for (const pile of own) piles.add(pile);
    needed.unshift(stretch[at]!);
  }
  return needed;
}

/** The shortest way to a goal before the next rotation, or else through it. */
function wayToGoal(plays: readonly Play[], isGoal: (play: Play) => boolean): Play[] | undefined {
  const rotation = plays.findIndex(({ move }) => move === ROTATE);
  const stretch = rotation < 0 ? plays : plays.slice(0, rotation);
  let best: Play[] | undefined;
  for (let index = 0; index < stretch.length && best?.length !== 1; index++) {
    const way = isGoal(stretch[index]!) ? neededFor(stretch, index) : undefined;
    if (way && way.length < (best?.length ?? Infinity)) best = way;
  }
  if (best || rotation < 0) return best;
  const rest = wayToGoal(plays.slice(rotation + 1), isGoal);
  return rest && [...plays.slice(0, rotation + 1), ...rest];
}

/** A card that takes more moves than this is no longer worth keeping as the goal. */
const LONGEST_KEPT_WAY = 12;

/** Puts the nearest goal first, again and again. The player's present goal, `kept`, goes before the nearest. */
export function planOf(start: Position, moves: readonly Move[], kept?: Card): Plan {
  const line: Move[] = [];
  const goals: number[] = [];
  const places = new Map<string, number>();
  let position = start;
  let plays = playsOf(start, moves);
  let way = wayToGoal(plays, (each) => goesHome(each) && each.card === kept);
  if (way && way.length > LONGEST_KEPT_WAY) way = undefined;
  for (;;) {
    const inFans = new Set(FANS.flatMap((fan) => position.piles[fan]));
    const taken = way ?? wayToGoal(plays, (each) => goesHome(each) && inFans.has(each.card!));
    if (!taken) return { line, goals, places };
    for (const { move } of taken) {
      places.set(keyOf(position), line.length);
      line.push(move);
      position = play(position, move);
    }
    goals.push(line.length - 1);
    plays = plays.filter((each) => !taken.includes(each));
    way = undefined;
  }
}

export interface Ahead {
  readonly goal: Goal;
  readonly step: Step;
  /** The moves after the step. */
  readonly rest: readonly Move[];
}

/** What the plan does next, if it passes through this position. */
export function aheadOf({ line, goals, places }: Plan, position: Position): Ahead | undefined {
  const at = places.get(keyOf(position));
  if (at === undefined) return undefined;
  const way = line.slice(at, goals.find((index) => index >= at)! + 1);
  const { card, to } = playsOf(position, way).at(-1)!;
  const step = firstStep(line.slice(at));
  return {
    goal: {
      card: card!,
      foundation: to as Foundation,
      steps: stepsOf(way).length,
      rotations: countRotations(way),
      isCovered: FANS.every((fan) => topOf(position, fan) !== card),
    },
    step,
    rest: line.slice(at + step.length),
  };
}
