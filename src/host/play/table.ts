import type { Card } from '../../engine/cards';
import type { Game } from '../../engine/game';
import type { Position } from '../../engine/position';
import type { LessonView, Notice, Pointer, ReviewView, Searching } from '../../protocol/snapshot';
import type { Language } from '../../text/language';
import type { Session } from '../../play/session';
import type { Settings } from './settings';

/** A lesson or a review: it has the table for a while, and the game in progress waits untouched. */
export interface Aside {
  readonly key: string;
  readonly isReadOnly: boolean;
  game: Game;
  view(language: Language): { readonly mode: LessonView | ReviewView; readonly pointer?: Pointer };
}

/** Enough for any intent that is still on its way. */
const REVISIONS_KEPT = 8;

/** What is on the table now, and what is being said about it. */
export class Table {
  revision = 0;
  aside?: Aside;
  notice?: Notice;
  pointer?: Pointer;
  moved: readonly Card[] = [];
  searching?: { readonly what: Searching; readonly controller: AbortController };
  private noticeCount = 0;
  private readonly shown = new Map<number, Position>();
  private readonly positionListeners: (() => void)[] = [];

  constructor(
    readonly session: Session,
    readonly settings: () => Settings,
    /** Asks for a new snapshot. Many calls in one turn make one. */
    readonly redraw: () => void,
  ) {}

  get game(): Game {
    return this.aside?.game ?? this.session.current.game;
  }

  get language(): Language {
    return this.settings().language;
  }

  positionAt(revision: number): Position | undefined {
    return this.shown.get(revision);
  }

  onPosition(listener: () => void): void {
    this.positionListeners.push(listener);
  }

  setGame(game: Game, moved: readonly Card[] = []): void {
    if (this.aside) this.aside.game = game;
    else this.session.setGame(game);
    // A review's search is about the whole game, wherever its cursor is.
    if (!this.aside?.isReadOnly) this.cancelSearch();
    this.turnPage(moved);
  }

  /** Shows an aside or, given none, the session's game. */
  show(aside?: Aside): void {
    this.aside = aside;
    this.cancelSearch();
    this.turnPage([]);
  }

  say(tone: Notice['tone'], text: string, pointer?: Pointer): void {
    this.notice = { id: ++this.noticeCount, tone, text };
    this.pointer = pointer;
    this.redraw();
  }

  /** Runs a search that the player is waiting for. A cancelled one gives nothing, so no answer comes late. */
  async search<T>(
    what: Searching,
    work: (signal: AbortSignal) => Promise<T>,
  ): Promise<{ found: T } | undefined> {
    this.cancelSearch();
    const controller = new AbortController();
    this.searching = { what, controller };
    this.redraw();
    const found = await work(controller.signal);
    if (controller.signal.aborted) return undefined;
    this.cancelSearch();
    return { found };
  }

  cancelSearch(): void {
    this.searching?.controller.abort();
    this.searching = undefined;
    this.redraw();
  }

  private turnPage(moved: readonly Card[]): void {
    this.shown.delete(this.revision - REVISIONS_KEPT);
    this.shown.set(++this.revision, this.game.position);
    this.moved = moved;
    this.notice = this.pointer = undefined;
    for (const listener of this.positionListeners) listener();
    this.redraw();
  }
}
