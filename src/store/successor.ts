import { betterRating, mostHomeOf, sameMoves, type StoredRecord } from './format';
import { mergeData } from './record';
import { SHELF, TABLE, labelOf, revisionsOf, topOf, type Revision, type Saved } from './revision';

/** Older authors' revisions are long deleted, so nothing asks about them. */
const MAX_LINEAGE = 32;

export interface Change {
  readonly id: string;
  readonly author: string;
  readonly game: StoredRecord;
  /** The revision that it goes on from; none for a new game. */
  readonly parent?: Saved;
  /** It makes its game the current one. */
  readonly takesTable: boolean;
}

/** Keeps what another window has added to the parent without playing. */
function combined(game: StoredRecord, parent: StoredRecord): StoredRecord {
  const mostHome = Math.max(mostHomeOf(game), mostHomeOf(parent));
  return {
    ...game,
    data: mergeData(game.data, parent.data),
    movedOn: game.movedOn ?? parent.movedOn,
    mostHome: mostHome > game.progress.home ? mostHome : undefined,
    rating: betterRating(game.rating, parent.rating),
    helped: game.helped || parent.helped,
    played: game.played || parent.played,
    win: parent.win ?? (game.win && { ...game.win, helped: game.win.helped || parent.helped }),
    elapsedMs: sameMoves(game, parent) ? Math.max(game.elapsedMs, parent.elapsedMs) : game.elapsedMs,
  };
}

function placeOf(
  { id, parent, takesTable }: Change,
  listed: readonly Revision[],
): Pick<Revision, 'folder' | 'turn'> {
  const top = topOf(listed);
  if (!top) return { folder: TABLE, turn: parent?.revision.turn ?? 1 };
  if (top.id === id) return { folder: TABLE, turn: Math.max(top.turn, parent?.revision.turn ?? 0) };
  if (takesTable) return { folder: TABLE, turn: Math.max(top.turn + 1, parent?.revision.turn ?? 0) };
  const turn = topOf(revisionsOf(id, listed))?.turn ?? parent?.revision.turn ?? top.turn;
  return { folder: SHELF, turn };
}

function playOf({ game, parent, author }: Change): Pick<Revision, 'play' | 'author' | 'tick'> {
  if (!parent || !sameMoves(game, parent.game))
    return { play: (parent?.revision.play ?? 0) + 1, author, tick: 0 };
  return { play: parent.revision.play, author: parent.revision.author, tick: parent.revision.tick + 1 };
}

/** The revision that records a change, given the files that are there. */
export function successorOf(change: Change, listed: readonly Revision[], nonce: string): Saved {
  const { id, parent } = change;
  const game = parent ? combined(change.game, parent.game) : change.game;
  const { play, author, tick } = playOf(change);
  const others = (parent?.lineage ?? []).filter(([other]) => other !== author).slice(-MAX_LINEAGE);
  return {
    revision: {
      id,
      ...placeOf(change, listed),
      play,
      author,
      tick,
      nonce,
      played: game.played,
      ...labelOf(game),
    },
    game,
    lineage: [...others, [author, play]],
  };
}
