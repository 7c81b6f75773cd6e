import type { Rating } from '../engine/verdict';
import { gameIdOf, type PlayRecord, type WinFigures } from '../store/record';
import { earlierFirst, type Entry, type Moment, type Win } from '../store/result';

// What a game and a deal have come to. The table, the statistics and the calendar all ask here.

/** A win is `practice` where another game of its deal was won before it or, unless it had help itself, helped. */
export type Outcome = 'won' | 'helped' | 'practice' | 'unfinished';

/** `games` are those of one deal. With no `win` it says what a win would be now. */
function isPractice(
  id: string,
  win: Moment | undefined,
  isHelped: boolean,
  games: readonly Entry[],
): boolean {
  const cameFirst = (moment?: Moment): boolean => !!moment && (!win || earlierFirst(moment, win) < 0);
  // An imported game holds someone else's moves.
  const others = games.filter((other) => other.id !== id && other.origin !== 'imported');
  return others.some((other) => cameFirst(other.win) || (!isHelped && cameFirst(other.help)));
}

/** `games` are those of the entry's deal. */
export function outcomeOf({ id, win }: Entry, games: readonly Entry[]): Outcome {
  if (!win) return 'unfinished';
  if (isPractice(id, win, win.helped, games)) return 'practice';
  return win.helped ? 'helped' : 'won';
}

/** A deal is its number, with however many rotations. A layout that has no number stands alone. */
export const dealKeyOf = ({ id, deal }: Pick<Entry, 'id' | 'deal'>): string | number => deal ?? id;

export function byDeal(entries: readonly Entry[]): Map<string | number, Entry[]> {
  const deals = new Map<string | number, Entry[]>();
  for (const entry of entries) {
    const games = deals.get(dealKeyOf(entry));
    if (games) games.push(entry);
    else deals.set(dealKeyOf(entry), [entry]);
  }
  return deals;
}

export interface GameResult {
  readonly win?: WinFigures;
  readonly isPractice: boolean;
}

export function resultOf(record: PlayRecord, entries: readonly Entry[]): GameResult {
  const id = gameIdOf(record.id);
  const key = dealKeyOf({ id, deal: record.game.deal });
  const games = entries.filter((entry) => dealKeyOf(entry) === key);
  const logged = games.find((entry) => entry.id === id)?.win;
  const win = logged ?? record.win;
  return { win, isPractice: isPractice(id, logged, (win ?? record).helped, games) };
}

/** All the games of one deal, as the one result that they count for. */
export interface DealResult {
  /** The game that won it first or, failing that, the latest. */
  readonly game: Entry;
  readonly games: readonly Entry[];
  readonly outcome: Exclude<Outcome, 'practice'>;
  /** None where there is no par, or no win to hold against it. */
  readonly madePar?: boolean;
}

export const isDaily = ({ games }: DealResult): boolean => games.some(({ origin }) => origin === 'daily');

const hasWin = (entry: Entry): entry is Entry & { win: Win } => entry.win !== undefined;

/** Practice can still reach par, by a win that needs fewer rotations than any before it. */
function madePar(
  wins: readonly (Entry & { win: Win })[],
  outcome: DealResult['outcome'],
): boolean | undefined {
  let fewest = Infinity;
  for (const { win, rating } of wins) {
    if (!win.helped && win.rotations < fewest && win.rotations <= (rating.par ?? -1)) return true;
    fewest = Math.min(fewest, win.rotations);
  }
  return outcome === 'won' && wins[0]!.rating.par !== undefined ? false : undefined;
}

/** An imported game does not, since it may start a move from the end. */
export const counts = ({ turn, origin }: Entry): boolean =>
  turn > 0 && origin !== undefined && origin !== 'imported';

function dealResultOf(all: readonly Entry[]): DealResult | undefined {
  const games = all.filter(counts).sort(earlierFirst);
  const wins = games.filter(hasWin).sort((a, b) => earlierFirst(a.win, b.win));
  const game = wins[0] ?? games.at(-1);
  if (!game) return undefined;
  const first = outcomeOf(game, all);
  const outcome = first === 'practice' ? 'helped' : first;
  return { game, games, outcome, madePar: madePar(wins, outcome) };
}

/** One for each deal that counts, in the order in which they were won or left. */
export const dealResultsOf = (entries: readonly Entry[]): DealResult[] =>
  [...byDeal(entries).values()]
    .map(dealResultOf)
    .filter((deal) => deal !== undefined)
    .sort((a, b) => earlierFirst(a.game.win ?? a.game, b.game.win ?? b.game));

/** A grade or a par would tell the player that a random deal can be won, so they wait for the win. */
export const shownRating = ({
  origin,
  rating,
  win,
}: Pick<PlayRecord, 'origin' | 'rating'> & { win?: WinFigures }): Rating =>
  origin === 'random' && !win ? { verdict: 'unknown' } : rating;
