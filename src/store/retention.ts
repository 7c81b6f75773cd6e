import { isFork } from './ids';
import { headsOf, type Revision } from './revision';

/** Each kind has room of its own, so that no kind pushes out another. */
const ROOM = { played: 100, dealt: 100, daily: 400, fork: 20 };

function kindOf({ id, daily, played }: Revision): keyof typeof ROOM {
  if (isFork(id)) return 'fork';
  if (daily) return 'daily';
  return played ? 'played' : 'dealt';
}

/** The revisions of games that are too old to keep whole. */
export function expired(revisions: readonly Revision[]): Revision[] {
  const room = { ...ROOM };
  const old = new Set<string>();
  // However many deals have followed the last game played, they are the way back to it.
  let pastLastPlayed = false;
  for (const head of headsOf(revisions)) {
    pastLastPlayed ||= head.played;
    if (pastLastPlayed && --room[kindOf(head)] < 0) old.add(head.id);
  }
  return revisions.filter(({ id }) => old.has(id));
}
