import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Disk } from './disk.mjs';
import { after, ending, won } from './records.mjs';

/** An `ending` in which the queen has gone to and fro for this many more moves. */
export function shuttled(record, moves) {
  const start = record.game.cursor;
  return after(record, ...Array.from({ length: moves }, (_, i) => [(start + i) % 2 ? 'UC-1' : '1-UC']));
}

/** Stores so many wins and then the `current` game in a folder. It is done in memory first, for speed. */
export async function writeHistory(folder, wins, current) {
  const disk = new Disk();
  const { store } = disk.open({ now: Date.now });
  const game = { ...shuttled(ending('game'), 150), win: undefined };
  for (let i = 0; i < wins; i++) await store.save({ ...won(game), id: `game-${i}` });
  await store.save(current ?? game);
  for (const [path, text] of disk.files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
