import { SUITS } from '../../engine/cards';
import type { Position } from '../../engine/position';
import { Board } from '../board/board';
import { FAN_COUNT, SUIT_COUNT } from '../board/packed';
import { SLICE, type Search } from '../search';
import { SuitSearch } from '../suit/suit-search';
import { ANY, LayoutSets, isWithin, type Group, type Pausing, type SetOrAny } from './layout-sets';
import { Layouts } from './layouts';
import {
  afterClearing,
  afterRotation,
  isCoverOf,
  lengthIn,
  lengthLimits,
  outlineOf,
  patternFor,
  topSuitOf,
  type Lengths,
  type Outline,
} from './outline';

/** A standard game has no more. `Lengths` could not describe a top block with five. */
const MAX_OUTLINE_ROTATIONS = 3;
/** The weight that each suit's sets may have at first, and how far that is raised. */
const FIRST_WEIGHTS = [300, 300, 300, 300];
const MAX_SCALE = 4 ** 6;
/** These keep it within about 50 MB. */
const MAX_LAYOUTS = 40_000;
const MAX_ARRANGEMENTS = 500_000;
const MAX_ENTRIES = 300_000;
const MAX_STATES = 30_000;
const WORK_PER_STATE = 60;
const WORK_PER_PATTERN = 60;

/** What each suit may be at one point of a game. Any layout of one goes with any layout of another. */
type Sets = readonly SetOrAny[];

/** Every choice of lengths up to the limits. */
function* allLengths(limits: Lengths, fan = 0): Generator<Lengths> {
  if (fan === FAN_COUNT || limits >>> (2 * fan) === 0) return yield 0;
  for (const rest of allLengths(limits, fan + 1))
    for (let length = 0; length <= lengthIn(limits, fan); length++) yield rest | (length << (2 * fan));
}

/**
 * A depth-first search of the ways in which the outline can change. It keeps a set of layouts for each suit, where
 * the prover would try each of their combinations. It finds no lines. docs/proofs.md argues why it misses no win.
 */
class OutlineSearch {
  private ownWork = 0;
  private states = 0;
  private readonly suitSearch = new SuitSearch();
  private readonly suits: LayoutSets[];
  private readonly lost = new Map<string, Sets[]>();

  constructor(private readonly position: Position) {
    this.suits = SUITS.map((_, suit) => new LayoutSets(new Layouts(position, suit, this.suitSearch)));
  }

  get work(): number {
    let work = this.ownWork + this.suitSearch.work;
    for (const suit of this.suits) work += suit.work + suit.layouts.work;
    return work;
  }

  get isFull(): boolean {
    const total = (count: (suit: LayoutSets) => number): number =>
      this.suits.reduce((sum, suit) => sum + count(suit), 0);
    return (
      this.states > MAX_STATES ||
      total(({ size }) => size) > MAX_ENTRIES ||
      total(({ layouts }) => layouts.size.layouts) > MAX_LAYOUTS ||
      total(({ layouts }) => layouts.size.arrangements) > MAX_ARRANGEMENTS
    );
  }

  /** Searches with ever larger sets, for as long as the win that it finds rests on one that was too large. */
  *provingLost(firstWeights: readonly number[]): Pausing<boolean> {
    const { rotations } = this.position;
    const outline = outlineOf(new Board(this.position));
    for (let scale = 1; scale <= MAX_SCALE; scale *= 4) {
      const sets: SetOrAny[] = [];
      for (const [index, suit] of this.suits.entries()) {
        suit.allow(firstWeights[index]! * scale);
        const set = yield* suit.first(patternFor(outline, index, rotations));
        if (!set) return true;
        sets.push(set);
      }
      const end = yield* this.visit(outline, rotations, sets);
      if (!end?.includes(ANY)) return !end;
    }
    return false;
  }

  /** The sets at the end of a way to win, if there may be one. */
  private *visit(outline: Outline, rotations: number, sets: Sets): Pausing<Sets | undefined> {
    if (sets.every((set) => set === ANY || set.isDone)) return sets;
    const key = `${rotations} ${outline.join()}`;
    const lost = this.lost.get(key) ?? [];
    this.ownWork += WORK_PER_STATE + lost.length;
    yield;
    if (lost.some((other) => sets.every((set, suit) => isWithin(set, other[suit]!)))) return undefined;
    const end = yield* this.branch(outline, rotations, sets);
    if (!end) this.lost.set(key, [...lost, sets]);
    this.states++;
    return end;
  }

  private *branch(outline: Outline, rotations: number, sets: Sets): Pausing<Sets | undefined> {
    // With no rotation left, it cannot hurt the others if a suit that can do anything gets out of their way.
    const free =
      rotations > 0 ? -1 : outline.findIndex((fan) => fan.length > 1 && sets[topSuitOf(fan)] === ANY);
    const fans =
      free >= 0
        ? [free]
        : sets.flatMap((set, suit) =>
            set === ANY
              ? outline.flatMap((fan, at) => (isCoverOf(fan, suit) ? at : []))
              : this.suits[suit]!.clearableIn(set),
          );
    for (const fan of fans) {
      const end = yield* this.clear(outline, rotations, sets, fan);
      if (end) return end;
    }
    return rotations > 0 ? yield* this.rotate(outline, rotations, sets) : undefined;
  }

  private *clear(outline: Outline, rotations: number, sets: Sets, fan: number): Pausing<Sets | undefined> {
    const after = afterClearing(outline, fan, rotations);
    const [upper, lower] = [topSuitOf(outline[fan]!), topSuitOf(after[fan]!)];
    const [mover, beneath] = [sets[upper]!, sets[lower]!];
    const moved = mover === ANY ? ANY : yield* this.suits[upper]!.clear(mover, fan);
    const shown = beneath === ANY ? ANY : yield* this.suits[lower]!.uncover(beneath, fan);
    if (!moved || !shown) return undefined;
    const next = sets.map((set, suit) => (suit === upper ? moved : suit === lower ? shown : set));
    return yield* this.visit(after, rotations, next);
  }

  private *rotate(outline: Outline, rotations: number, sets: Sets): Pausing<Sets | undefined> {
    const limits = sets.map((_, suit) => lengthLimits(outline, suit, rotations));
    const groups: (Group[] | undefined)[] = [];
    const sizeOf = (suit: number): number => (sets[suit] === ANY ? 0 : sets[suit]!.layouts.length);
    // A small set is soonest found to have nothing worth rotating from.
    for (const suit of [...sets.keys()].sort((a, b) => sizeOf(a) - sizeOf(b))) {
      const set = sets[suit]!;
      groups[suit] = set === ANY ? undefined : yield* this.suits[suit]!.groupsOf(set, limits[suit]!);
      if (groups[suit]?.length === 0) return undefined;
    }
    function* choices(suit: number): Generator<Group[]> {
      if (suit === SUIT_COUNT) return yield [];
      for (const rest of choices(suit + 1)) {
        if (groups[suit]) for (const group of groups[suit]) yield [group, ...rest];
        else for (const lengths of allLengths(limits[suit]!)) yield [{ lengths, departures: [] }, ...rest];
      }
    }
    for (const chosen of choices(0)) {
      const after = afterRotation(
        outline,
        chosen.reduce((all, { lengths }) => all | lengths, 0),
        rotations,
      );
      const next: SetOrAny[] = [];
      for (const [suit, set] of sets.entries()) {
        this.ownWork += WORK_PER_PATTERN;
        const rotated =
          set === ANY
            ? ANY
            : yield* this.suits[suit]!.rotate(
                set,
                limits[suit]!,
                chosen[suit]!,
                patternFor(after, suit, rotations - 1),
              );
        if (!rotated) break;
        next.push(rotated);
      }
      const end = next.length === SUIT_COUNT ? yield* this.visit(after, rotations - 1, next) : yield;
      if (end) return end;
    }
    return undefined;
  }
}

/** It proves a position lost, or proves nothing. Tests lower `firstWeights`, so that small suits also become `ANY`. */
export function* provingByOutline(
  position: Position,
  firstWeights = FIRST_WEIGHTS,
): Search<'impossible' | 'unknown'> {
  if (position.rotations > MAX_OUTLINE_ROTATIONS) return 'unknown';
  const search = new OutlineSearch(position);
  const steps = search.provingLost(firstWeights);
  for (let nextPause = SLICE; ;) {
    const step = steps.next();
    if (step.done) return step.value ? 'impossible' : 'unknown';
    if (search.work < nextPause) continue;
    if (search.isFull) return 'unknown';
    nextPause = search.work + SLICE;
    yield search.work;
  }
}
