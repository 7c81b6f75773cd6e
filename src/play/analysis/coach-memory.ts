import type { Checks } from '../../coach/checks';
import { FADING_NOTES, type FadingNote } from '../../protocol/snapshot';

type NoteCounts = Readonly<Partial<Record<FadingNote, number>>>;

/** Where the counts outlast a window. Losing one costs only a note, so the last writer may win. */
export interface NoteCountStore {
  get(): NoteCounts;
  set(counts: NoteCounts): void;
}

const ALWAYS_SAID = 5;

/** The first few times, and then the 9th, the 16th, the 25th and so on. */
const isSaid = (count: number): boolean => count <= ALWAYS_SAID || Number.isInteger(Math.sqrt(count));

/** Counts how often the player has met each kind of note, so that the coach says it less and less. */
export class CoachMemory {
  private last?: Checks;
  private quiet: readonly FadingNote[] = [];

  constructor(private readonly store: NoteCountStore) {}

  /** Gives the kinds to leave unsaid. A kind is met again when it applies to a card that it did not just apply to. */
  meet(checks: Checks): readonly FadingNote[] {
    const { last } = this;
    const met = FADING_NOTES.filter((kind) =>
      checks[kind].some(({ card }) => !last?.[kind].some((before) => before.card === card)),
    );
    this.last = checks;
    if (met.length === 0) return this.quiet;
    const counts = { ...this.store.get() };
    for (const kind of met) counts[kind] = (counts[kind] ?? 0) + 1;
    this.store.set(counts);
    this.quiet = FADING_NOTES.filter((kind) => !isSaid(counts[kind] ?? 0));
    return this.quiet;
  }
}
