// What the saved games tell the statistics, beyond their results.
import { attempt } from './dependencies';
import { gameIdOf } from './record';
import { entryOf, keptOf, mostHomeIn, type Result } from './result';
import { gamesAmong, headsOf, type Revision, type Saved } from './revision';
import type { SavedPlays } from './saved-plays';

/** How many games are looked up for the list of recent ones, at one read each. */
const RECENT_GAMES = 30;

/** A deal that lies untouched on the table is not yet a game to go back to. */
export async function keptHeads(plays: SavedPlays): Promise<Revision[]> {
  return headsOf(gamesAmong(await plays.listAll())).filter(({ played }, index) => played || index > 0);
}

export async function recentHeads(plays: SavedPlays): Promise<Revision[]> {
  const heads = (await keptHeads(plays)).filter(({ played }) => played);
  const games = new Set([...new Set(heads.map(({ id }) => gameIdOf(id)))].slice(0, RECENT_GAMES));
  return heads.filter(({ id }) => games.has(gameIdOf(id)));
}

/** By game, each with its forks. One that cannot be read is left out. */
export async function readGames(plays: SavedPlays, heads: readonly Revision[]): Promise<Map<string, Result>> {
  const games = new Map<string, Result>();
  const read = (head: Revision): Promise<Saved | undefined> => attempt(plays.readHead(head));
  for (const saved of await Promise.all(heads.map(read))) {
    if (!saved) continue;
    const entry = entryOf(saved, saved.game.startedAt);
    const known = games.get(entry.id);
    games.set(entry.id, {
      ...(known ?? entry),
      ...mostHomeIn(known ?? entry, entry),
      kept: [...(known?.kept ?? []), keptOf(saved)],
    });
  }
  return games;
}
