// Merges a backup into the store. It only adds, and adds nothing that is there already.
import type { Backup } from './backup';
import { sameMoves } from './format';
import { forkIdOf } from './record';
import { addsTo, type Entry, type Moment } from './result';
import type { ResultLog } from './result-log';
import { SHELF, TABLE, follows, headsOf, topOf, type Revision, type Saved } from './revision';
import type { SavedPlays } from './saved-plays';

/** How many plays and results were new. */
export interface Restored {
  readonly plays: number;
  readonly results: number;
}

/**
 * Turns count within one profile only. This gives each of the backup's a fractional turn here: in its own order,
 * and after the games that were played here before it.
 */
function turnsAmong(own: readonly Entry[], restored: readonly Entry[]): (turn: number) => number {
  const ownByTime = [...own].sort((a, b) => a.at - b.at);
  const times = new Map(restored.map(({ turn, at }) => [turn, at]));
  const all = restored.flatMap(({ turn, turns = [], win, help }) => [
    turn,
    ...turns,
    win?.turn ?? 0,
    help?.turn ?? 0,
  ]);
  const sorted = [...new Set(all)].filter((turn) => turn > 0).sort((a, b) => a - b);
  const placed = new Map<number, number>();
  let [passed, base] = [0, 0];
  for (const [index, turn] of sorted.entries()) {
    const at = times.get(turn) ?? -Infinity;
    for (; passed < own.length && ownByTime[passed]!.at <= at; passed++)
      base = Math.max(base, Math.floor(ownByTime[passed]!.turn));
    placed.set(turn, base + (index + 1) / (sorted.length + 1));
  }
  return (turn) => placed.get(turn) ?? 0;
}

function withTurns(entry: Entry, turnOf: (turn: number) => number): Entry {
  const placed = <T extends Moment>(moment: T): T => ({ ...moment, turn: turnOf(moment.turn) });
  const { win, help, turns } = entry;
  return {
    ...placed(entry),
    ...(win && { win: placed(win) }),
    ...(help && { help: placed(help) }),
    ...(turns && { turns: turns.map(turnOf) }),
  };
}

/** Where a play goes, given the `own` one of its id: after it, beside it as a fork, or nowhere if it adds nothing. */
function placeBeside(own: Saved, { revision, ...saved }: Saved): Revision | undefined {
  if (follows(own, revision) || sameMoves(own.game, saved.game)) return undefined;
  if (follows(saved, own.revision))
    return { ...revision, folder: own.revision.folder, turn: own.revision.turn };
  return { ...revision, id: forkIdOf(revision.id, revision.author), turn: 0 };
}

export async function restore(backup: Backup, plays: SavedPlays, log: ResultLog): Promise<Restored> {
  const [listed, own] = [await plays.listAll(), await log.entries()];
  const heads = new Map(headsOf(listed).map((head) => [head.id, head]));
  // Opening the table deals a game, which does not make the profile one that is in use.
  const isUnused = own.length === 0 && !listed.some(({ played }) => played);
  const known = new Map(own.map((entry) => [entry.id, entry]));
  const turnOf = isUnused ? (turn: number) => turn : turnsAmong(own, backup.results);
  const results = backup.results.filter((entry) => addsTo(known.get(entry.id), entry));
  if (results.length > 0) await log.add(results.map((entry) => withTurns(entry, turnOf)));

  const current = topOf(backup.plays.map(({ revision }) => revision));
  const lastTurn = topOf(listed)?.turn ?? 0;
  let added = 0;
  for (const saved of backup.plays) {
    const head = heads.get(saved.revision.id);
    const ownPlay = head && (await plays.readHead(head));
    let revision = ownPlay ? placeBeside(ownPlay, saved) : { ...saved.revision, turn: 0 };
    if (!revision || (revision.id !== saved.revision.id && heads.has(revision.id))) continue;
    if (isUnused) {
      const folder = saved.revision === current ? TABLE : SHELF;
      revision = { ...revision, folder, turn: lastTurn + saved.revision.turn };
    }
    await plays.write({ ...saved, revision });
    added++;
  }
  return { plays: added, results: results.length };
}
