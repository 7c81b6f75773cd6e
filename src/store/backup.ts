// A backup is one JSON file with every play and result. See docs/storage.md.
import * as v from 'valibot';
import { FORMAT_VERSION, checksumOf, decodeRecord, parseContents } from './format';
import { storedEntry, type Entry } from './result';
import { SHELF, nameOf, parseRevision, type Saved } from './revision';

const FORMAT = 'crescent-backup';
export const MAX_BACKUP_BYTES = 50 * 2 ** 20;

export interface Backup {
  readonly plays: readonly Saved[];
  readonly results: readonly Entry[];
}

export type BackupFault = 'foreign' | 'later' | 'damaged' | 'tooLarge';

export function encodeBackup({ plays, results }: Backup): string {
  const data = {
    plays: plays.map(({ revision, ...contents }) => ({ name: nameOf(revision), ...contents })),
    results,
  };
  const checksum = checksumOf(JSON.stringify(data));
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, checksum, data })}\n`;
}

const envelope = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  checksum: v.optional(v.unknown()),
  data: v.optional(v.unknown()),
});
const contents = v.object({
  plays: v.array(v.looseObject({ name: v.string() })),
  results: v.array(storedEntry),
});

function decodePlay(play: { readonly name: string }): Saved {
  const revision = parseRevision(SHELF, play.name);
  if (!revision) throw new SyntaxError('A play has no valid name.');
  const saved = { ...parseContents(play), revision };
  // A play that the engine cannot replay would never open.
  decodeRecord(revision.id, saved.game);
  return saved;
}

/** Checks the whole file, so that a bad one changes nothing. `pause` lets the thread do other work meanwhile. */
export async function decodeBackup(text: string, pause: () => Promise<void>): Promise<Backup | BackupFault> {
  try {
    const { version, checksum, data } = v.parse(envelope, JSON.parse(text));
    if (version > FORMAT_VERSION) return 'later';
    // The checksum is of the data, not of the text, so an editor may have formatted the file.
    if (checksum !== checksumOf(JSON.stringify(data))) return 'damaged';
    const { plays, results } = v.parse(contents, data);
    const decoded: Saved[] = [];
    for (const play of plays) {
      if (decoded.length % 20 === 0) await pause();
      decoded.push(decodePlay(play));
    }
    return { plays: decoded, results };
  } catch {
    return text.includes(`"${FORMAT}"`) ? 'damaged' : 'foreign';
  }
}
