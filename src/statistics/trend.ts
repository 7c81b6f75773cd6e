/** How many games each of the two stretches has. Fewer would say more about the deals than about the player. */
const STRETCH = { least: 5, most: 10 };
/** In cards: averages that are closer than this count as the same. */
const LEAST_CHANGE = 3;

/** The average of the cards home in the latest `games` games, and in as many before them. */
export interface Trend {
  readonly games: number;
  readonly latest: number;
  readonly before: number;
  readonly direction: 'up' | 'down' | 'level';
}

/** It is rounded down, so that all the cards are claimed only when every game was won. */
const average = (values: readonly number[]): number =>
  Math.floor(values.reduce((sum, value) => sum + value) / values.length);

/** `homes` are the cards home in each game, oldest first. Too few games have no trend. */
export function trendOf(homes: readonly number[]): Trend | undefined {
  const games = Math.min(STRETCH.most, Math.floor(homes.length / 2));
  if (games < STRETCH.least) return undefined;
  const [before, latest] = [average(homes.slice(-2 * games, -games)), average(homes.slice(-games))];
  const direction = Math.abs(latest - before) < LEAST_CHANGE ? 'level' : latest > before ? 'up' : 'down';
  return { games, latest, before, direction };
}
