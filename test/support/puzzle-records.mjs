import { advance } from '../../src/engine/game.ts';
import { freshPlay, withGame, withWin } from '../../src/play/records.ts';
import { attemptsIn, mistakesIn } from '../../src/statistics/attempts.ts';
import { encodeLayout } from '../../src/store/format.ts';
import { noteOf } from '../../src/store/result.ts';
import { TODAY, ending } from './records.mjs';

/** A puzzle that has been moved in, and is two moves from the end. */
export function puzzle(id, data) {
  return freshPlay('puzzle', ending().game, {
    id,
    startedAt: 1000,
    subject: `${data?.puzzle ?? 7}`,
    played: true,
    data: { puzzle: 7, at: 1000, day: TODAY, slips: [], ...data },
  });
}

export const slipped = (record, slip = `${record.data.slips.length}`) => ({
  ...record,
  data: { ...record.data, slips: [...record.data.slips, slip].sort() },
});

export const solved = (record, day = TODAY) =>
  withWin(withGame(record, advance(record.game, [['1-UC', '1-UC']]), day), day);

export const mistake = (id, day = TODAY) =>
  noteOf(id, 'mistake', { start: encodeLayout(ending().game.start), day }, day);

export async function historyOf(store) {
  const entries = await store.entries();
  return { attempts: attemptsIn(entries), mistakes: mistakesIn(entries) };
}
