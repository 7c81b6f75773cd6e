import { cardsMovedBy } from '../engine/action';
import type { Card } from '../engine/cards';
import { bitOf, gathered, pilesOf } from '../engine/gather';
import { firstStep } from '../engine/gestures';
import { ROTATE, countRotations, endsOf, type Move, type Step } from '../engine/moves';
import { FANS, isFan, isFoundation, type Foundation, type Pile } from '../engine/piles';
import { keyOf, topOf, type Position } from '../engine/position';
import { play, playAll } from '../engine/rules';
import { isTransfer } from '../engine/slide';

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
  /** It can go there at once, if only by a slide. */
  readonly isReady: boolean;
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

/** Plays that stay together, so that one gesture can make them. */
interface Group {
  readonly plays: readonly Play[];
  readonly piles: number;
}

/** The groups that the one at `index` waits for, and itself. The others share no pile with them, and can come later. */
function neededFor(stretch: readonly Group[], index: number): Group[] {
  let piles = stretch[index]!.piles;
  const needed: Group[] = [];
  for (let at = index; at >= 0; at--) {
    if (!(piles & stretch[at]!.piles)) continue;
    piles |= stretch[at]!.piles;
    needed.unshift(stretch[at]!);
  }
  return needed;
}

/** The shortest way to a goal before the next rotation, or else through it. */
function wayToGoal(groups: readonly Group[], isGoal: (play: Play) => boolean): Group[] | undefined {
  const rotation = groups.findIndex(({ plays }) => plays[0]!.move === ROTATE);
  const stretch = rotation < 0 ? groups : groups.slice(0, rotation);
  let best: Group[] | undefined;
  for (let index = 0; index < stretch.length && best?.length !== 1; index++) {
    const way = stretch[index]!.plays.some(isGoal) ? neededFor(stretch, index) : undefined;
    if (way && way.length < (best?.length ?? Infinity)) best = way;
  }
  if (best || rotation < 0) return best;
  const rest = wayToGoal(groups.slice(rotation + 1), isGoal);
  return rest && [...groups.slice(0, rotation + 1), ...rest];
}

/** A card that takes more steps than this is no longer worth keeping as the goal. */
const LONGEST_KEPT_WAY = 12;

/** Puts the nearest goal first, again and again. The player's present goal, `kept`, goes before the nearest. */
export function planOf(start: Position, moves: readonly Move[], kept?: Card): Plan {
  const line: Move[] = [];
  const goals: number[] = [];
  const places = new Map<string, number>();
  let position = start;
  const steps = gathered(moves);
  const all = playsOf(start, steps.flat());
  let groups = steps.map((step): Group => ({ plays: all.splice(0, step.length), piles: pilesOf(step) }));
  const isKept = (each: Play): boolean => goesHome(each) && each.card === kept;
  let way = wayToGoal(groups, isKept);
  if (way && way.length > LONGEST_KEPT_WAY) way = undefined;
  for (;;) {
    const inFans = new Set(FANS.flatMap((fan) => position.piles[fan]));
    const isGoal = way ? isKept : (each: Play): boolean => goesHome(each) && inFans.has(each.card!);
    const taken = way ?? wayToGoal(groups, isGoal);
    if (!taken) return { line, goals, places };
    const plays = taken.flatMap((group) => group.plays);
    // Of a chain that is not ready, the goal is a card that the steps before it are needed for.
    const lead = pilesOf(taken.slice(0, -1).flatMap((group) => group.plays.map(({ move }) => move)));
    const homes = taken.at(-1)!.plays.filter(isGoal);
    const goal = homes.filter(({ from }) => lead & bitOf(from!)).at(-1) ?? homes[0]!;
    for (const each of plays) {
      if (plays.indexOf(each) >= plays.indexOf(goal) && goesHome(each)) goals.push(line.length);
      places.set(keyOf(position), line.length);
      line.push(each.move);
      position = play(position, each.move);
    }
    groups = groups.filter((each) => !taken.includes(each));
    way = undefined;
  }
}

/** A line as it stands, whose one goal is its last move. */
export function planAlong(start: Position, line: readonly Move[]): Plan {
  const places = new Map(line.map((_, at) => [keyOf(playAll(start, line.slice(0, at))), at]));
  return { line, goals: [line.length - 1], places };
}

export interface UpcomingStep {
  readonly goal: Goal;
  readonly step: Step;
  /** The moves after the step. */
  readonly rest: readonly Move[];
}

/** What the plan does next, if it passes through this position. */
export function upcomingStepOf({ line, goals, places }: Plan, position: Position): UpcomingStep | undefined {
  const at = places.get(keyOf(position));
  if (at === undefined) return undefined;
  const rest = line.slice(at);
  const way = line.slice(at, goals.find((index) => index >= at)! + 1);
  const { card, to } = playsOf(position, way).at(-1)!;
  const steps: Step[] = [];
  for (let played: Move[] = []; played.length < way.length; played = steps.flat())
    steps.push(firstStep(playAll(position, played), rest.slice(played.length)));
  const step = steps[0]!;
  return {
    goal: {
      card: card!,
      foundation: to as Foundation,
      steps: steps.length,
      rotations: countRotations(way),
      isCovered: FANS.every((fan) => topOf(position, fan) !== card),
      isReady: steps.length === 1 && way.slice(0, -1).every(isTransfer),
    },
    step,
    rest: rest.slice(step.length),
  };
}
