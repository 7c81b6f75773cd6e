import { FAN_COUNT } from '../board/packed';
import { HashSet, zobristHigh, zobristLow } from '../board/zobrist';
import {
  LOST,
  TOO_LARGE,
  type Exits,
  type Found,
  type Layout,
  type Layouts,
  type Departure,
} from './layouts';
import { lengthIn, type Lengths } from './outline';

/** Every layout that a suit may have by now. With each, it holds all that follow from it and uncover nothing. */
export interface LayoutSet {
  readonly id: number;
  /** In the order of their ids. */
  readonly layouts: readonly Layout[];
  readonly isDone: boolean;
}

/** Stands for a set that is too large to list. Such a suit is taken to be able to do anything. */
export const ANY = TOO_LARGE;
export type SetOrAny = LayoutSet | typeof ANY;

/** A step that pauses now and then, so that its caller can count the work. */
export type Pausing<Result> = Generator<void, Result, void>;

/** The departures of a set that give one outline after a rotation. */
export interface Group {
  readonly lengths: Lengths;
  readonly departures: Departure[];
}

/** What a layout counts for besides its arrangements. */
const LAYOUT_WEIGHT = 8;

function limited(lengths: Lengths, limits: Lengths): Lengths {
  let result = 0;
  for (let fan = 0; fan < FAN_COUNT; fan++)
    result |= Math.min(lengthIn(lengths, fan), lengthIn(limits, fan)) << (2 * fan);
  return result;
}

export function isWithin(inner: SetOrAny, outer: SetOrAny): boolean {
  if (inner === outer || outer === ANY) return true;
  if (inner === ANY || inner.layouts.length >= outer.layouts.length) return false;
  let at = 0;
  for (const layout of outer.layouts)
    if (layout === inner.layouts[at] && ++at === inner.layouts.length) return true;
  return false;
}

/** The sets of one suit, and the steps between them. A step gives nothing if it leaves no layout. */
export class LayoutSets {
  work = 0;
  /** How many layouts and departures all the sets hold together. */
  size = 0;
  private maxWeight = 0;
  private readonly ids = new HashSet();
  private readonly all: LayoutSet[] = [];
  private readonly steps = new Map<string, SetOrAny | undefined>();
  private readonly groups = new Map<string, Group[]>();
  private readonly clearable: number[][] = [];

  constructor(readonly layouts: Layouts) {}

  /** Sets the weight above which a set becomes `ANY`. Those that have become so are tried again. */
  allow(maxWeight: number): void {
    this.maxWeight = this.layouts.maxArrangements = maxWeight;
    for (const [key, set] of this.steps) if (set === ANY) this.steps.delete(key);
  }

  first(pattern: readonly string[]): Pausing<SetOrAny | undefined> {
    return this.step(
      'first',
      () => [pattern],
      (each) => this.layouts.first(each),
    );
  }

  /** The fans in which some layout of the set can uncover another suit. */
  clearableIn(set: LayoutSet): readonly number[] {
    return (this.clearable[set.id] ??= [...new Set(this.clearingsOf(set).map(({ fan }) => fan))]);
  }

  clear(set: LayoutSet, fan: number): Pausing<SetOrAny | undefined> {
    const clearings = (): { layout: Layout }[] => this.clearingsOf(set).filter((each) => each.fan === fan);
    return this.step(`${set.id} clears ${fan}`, clearings, ({ layout }) => layout);
  }

  uncover(set: LayoutSet, fan: number): Pausing<SetOrAny | undefined> {
    return this.step(
      `${set.id} shows ${fan}`,
      () => set.layouts,
      (layout) => this.layouts.uncover(layout, fan),
    );
  }

  *groupsOf(set: LayoutSet, limits: Lengths): Pausing<Group[]> {
    const key = `${set.id} ${limits}`;
    const known = this.groups.get(key);
    if (known) return known;
    const groups = new Map<Lengths, Group>();
    for (const layout of set.layouts) {
      for (const departure of this.layouts.departuresOf(layout)) {
        const lengths = limits && limited(departure.lengths, limits);
        if (!groups.has(lengths)) groups.set(lengths, { lengths, departures: [] });
        groups.get(lengths)!.departures.push(departure);
        this.work += 2;
        this.size++;
      }
      yield;
    }
    this.groups.set(key, [...groups.values()]);
    return this.groups.get(key)!;
  }

  rotate(
    set: LayoutSet,
    limits: Lengths,
    group: Group,
    pattern: readonly string[],
  ): Pausing<SetOrAny | undefined> {
    const key = `${set.id} rotates ${limits} ${group.lengths} ${pattern.join()}`;
    return this.step(
      key,
      () => group.departures,
      (departure) => this.layouts.rotate(departure, pattern),
    );
  }

  private clearingsOf({ layouts }: LayoutSet): { fan: number; layout: Layout }[] {
    this.work += layouts.length * 2;
    // A set is made only once the exits of all its layouts are known.
    return layouts.flatMap((layout) => (this.layouts.exitsOf(layout) as Exits).clearing);
  }

  private *step<From>(
    key: string,
    sources: () => readonly From[],
    find: (source: From) => Found,
  ): Pausing<SetOrAny | undefined> {
    if (!this.steps.has(key)) this.steps.set(key, yield* this.closure(sources(), find));
    return this.steps.get(key);
  }

  private *closure<From>(
    sources: readonly From[],
    find: (source: From) => Found,
  ): Pausing<SetOrAny | undefined> {
    const met = new Set<Layout>();
    let weight = 0;
    const fits = (found: Found): boolean => {
      this.work += 2;
      if (found === TOO_LARGE) return false;
      if (found !== LOST && !met.has(found)) {
        met.add(found);
        weight += found.component.size + LAYOUT_WEIGHT;
      }
      return weight <= this.maxWeight;
    };
    for (const source of sources) {
      if (!fits(find(source))) return ANY;
      yield;
    }
    for (const layout of met) {
      const exits = this.layouts.exitsOf(layout);
      if (exits === TOO_LARGE || !exits.uncoveringNothing.every(fits)) return ANY;
      yield;
    }
    return met.size > 0 ? this.setOf([...met].sort((a, b) => a.id - b.id)) : undefined;
  }

  private setOf(layouts: Layout[]): LayoutSet {
    let [low, high] = [0, 0];
    for (const { id } of layouts) [low, high] = [low ^ zobristLow(id, 0), high ^ zobristHigh(id, 0)];
    const id = this.ids.numberOf(low, high);
    if (id === this.all.length) this.size += layouts.length;
    return (this.all[id] ??= { id, layouts, isDone: layouts.some(({ isDone }) => isDone) });
  }
}
