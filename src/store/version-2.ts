// Version 2 kept puzzles apart from games. This reads them as plays and results like any other.
import * as v from 'valibot';
import type { AtomicFiles } from './atomic-files';
import { count, decodeGame, encodeRecord, storedGame, storedLayout } from './format';
import type { Data, PlayRecord, WinFigures } from './record';
import { noteOf, type Entry } from './result';
import { SHELF, pathOf, topOf, type Revision } from './revision';
import type { SavedPlays } from './saved-plays';
import { successorOf } from './successor';

const FOLDER = 'puzzle';
/** Every window gives the converted save the same name, so that two of them cannot make two. */
const AUTHOR = 'version2';

const attempt = v.object({
  id: v.string(),
  puzzle: v.union([count, v.string()]),
  daily: v.optional(count),
  at: v.number(),
  day: count,
  helped: v.boolean(),
  slips: count,
  solvedOn: v.optional(count),
});
type Attempt = v.InferOutput<typeof attempt>;

const mistake = v.object({ id: v.string(), start: storedLayout, day: count });
const save = v.object({ attempt, game: storedGame, theme: v.optional(v.string()), isOpen: v.boolean() });

const dataOf = ({ puzzle, daily, at, day, slips }: Attempt): Data => ({
  puzzle,
  at,
  day,
  ...(daily && { daily }),
  slips: Array.from({ length: slips }, (_, index) => `${index + 1}`),
});

const winOf = ({ solvedOn, helped }: Attempt): WinFigures | undefined =>
  solvedOn ? { elapsedMs: 0, moves: 0, rotations: 0, helped, day: solvedOn } : undefined;

/** Throws on data that it refuses. */
export const parsePuzzleHistory = (data: unknown): Entry[] =>
  v.parse(v.array(v.union([attempt, mistake])), data).map((old) => {
    if ('start' in old) return noteOf(old.id, 'mistake', { start: old.start, day: old.day }, old.day);
    const [moment, win] = [{ turn: 1, at: old.at }, winOf(old)];
    return {
      ...noteOf(old.id, 'puzzle', dataOf(old), old.at),
      ...(old.helped && { help: moment }),
      ...(win && { win: { ...moment, ...win } }),
    };
  });

function parseSave(data: unknown): { record: PlayRecord; isOpen: boolean } {
  const { attempt: old, theme, isOpen, ...stored } = v.parse(save, data);
  const game = decodeGame(stored.game);
  const record = {
    id: old.id,
    kind: 'puzzle',
    subject: `${old.puzzle}`,
    game,
    data: { ...dataOf(old), theme },
    rating: { verdict: 'unknown' },
    startedAt: old.at,
    elapsedMs: 0,
    helped: old.helped,
    played: game.steps.length > 0,
    win: winOf(old),
  } as const;
  return { record, isOpen };
}

/** Puts the last puzzle among the plays: on the table if it was open, and otherwise on the shelf. */
export async function convertSavedPuzzle(files: AtomicFiles, plays: SavedPlays): Promise<void> {
  const names = (await files.list(FOLDER)).filter((name) => /^\d+\.\w+\.json$/.test(name));
  const paths = names.sort((a, b) => parseInt(b) - parseInt(a)).map((name) => `${FOLDER}/${name}`);
  for (const path of paths) {
    const found = await files.get(path, parseSave);
    if (!found) continue;
    const { record, isOpen } = found;
    const listed = await plays.listAll();
    const game = encodeRecord({ ...record, previous: topOf(listed)?.id });
    const saved = successorOf({ id: record.id, author: AUTHOR, game, takesTable: true }, listed, AUTHOR);
    const revision: Revision = isOpen ? saved.revision : { ...saved.revision, folder: SHELF, turn: 0 };
    const known = listed.find(({ id }) => id === record.id);
    if (!known) await plays.write({ ...saved, revision });
    return files.discard(paths, [pathOf(known ?? revision)]);
  }
}
