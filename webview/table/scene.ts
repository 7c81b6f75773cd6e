import type { Card, Suit } from '../../src/engine/cards';
import { mapPiles, type Fan, type Pile } from '../../src/engine/piles';
import type { Action } from '../../src/protocol/actions';
import type { Command } from '../../src/protocol/commands';
import type { MenuName } from '../../src/protocol/menus';
import type { BoardView, Button, Snapshot, Target } from '../../src/protocol/snapshot';
import type { Language } from '../../src/text/language';
import { describeEnd } from '../../src/text/work';
import type { HostLink } from './input/link';
import { fansAfter, fansToPlace } from './layout/fans';
import type { Layout, Point, Size } from './layout/geometry';
import { isShown, layoutFor } from './layout/layout';
import { newsOf } from './news';

type Popup =
  | { readonly kind: 'keys' }
  | { readonly kind: 'menu'; readonly name: MenuName | 'today' }
  | { readonly kind: 'chooser'; readonly from: Pile }
  | { readonly kind: 'ruler'; readonly suit: Suit };

/** What the player's hand is doing. It is all that the page keeps. */
export interface Hand {
  /** The pile that has the keyboard's focus, or would. */
  readonly cursor: Pile;
  /** The cursor shows only to a player who steers by the keys. */
  readonly steersByKeys?: boolean;
  readonly held?: Pile;
  /** While a pile is held: how many of its cards, and whether a chain is to follow them. */
  readonly count?: number;
  readonly chains?: boolean;
  readonly drag?: { readonly over?: Pile };
  /** The card under the pointer, or on top of the pile with the keyboard's focus. */
  readonly pointedAt?: Card;
  readonly popup?: Popup;
  readonly previewing?: boolean;
  /** What the player asked to have read out. */
  readonly reading?: string;
  readonly dismissedNotice?: number;
}

interface Announcement {
  /** It makes the same words, said twice, two announcements. */
  readonly serial: number;
  readonly text: string;
}

/** The last snapshot, the hand and the layout: all that the components draw. */
export class Scene {
  hand: Hand = { cursor: '8' };
  layout?: Layout;
  /** Where the pointer was last let go, unless a key has been used since. A redraw for it would hold up the move. */
  releasedAt?: Point;
  /** The latest of each kind. A screen reader would miss a move if the solver's answer took its place at once. */
  announcements: Partial<Record<'action' | 'answer', Announcement>> = {};
  announcementCount = 0;
  private size?: Size;
  private borrowed = 0;
  /** The fans that have a place in a grid. */
  private fans: readonly Fan[] = [];
  private isDrawDue = false;

  constructor(
    public snapshot: Snapshot,
    readonly link: HostLink,
    private readonly draw: (scene: Scene) => void,
  ) {
    this.redraw();
  }

  get board(): BoardView {
    return this.snapshot.board;
  }

  get language(): Language {
    return this.snapshot.options.language;
  }

  /** Whether a popup has the keys, so that none acts on the game. */
  get isCovered(): boolean {
    return this.hand.popup !== undefined;
  }

  topOf(pile: Pile): Card | undefined {
    return this.board.piles[pile].cards.at(-1);
  }

  /** The cards in hand, top card first. */
  get heldCards(): Card[] {
    const { held, count = 1 } = this.hand;
    return held ? this.board.piles[held].cards.slice(-count).reverse() : [];
  }

  /** Where the pile's top card can go. A run goes to the same places, as far as it fits. */
  targetsOf(from: Pile): readonly Target[] {
    return this.board.piles[from].targets;
  }

  canReach(from: Pile, to: Pile): boolean {
    return this.targetsOf(from).some((target) => target.to === to);
  }

  update(change: Partial<Hand>): void {
    if (Object.entries(change).every(([key, value]) => this.hand[key as keyof Hand] === value)) return;
    this.hand = { ...this.hand, ...change };
    this.redraw();
  }

  announce(text: string, kind: 'action' | 'answer' = 'action'): void {
    this.announcements[kind] = { serial: ++this.announcementCount, text };
    this.redraw();
  }

  resize(size: Size, borrowed: number): void {
    // A resize observer begins by reporting the size that has just been measured.
    if (size.width === this.size?.width && size.height === this.size.height && borrowed === this.borrowed)
      return;
    // The bar changes the table's height in the middle of play, so only a new width is sure to be the player's doing.
    if (size.width !== this.size?.width) this.fans = fansToPlace(this.snapshot);
    this.size = size;
    this.borrowed = borrowed;
    this.arrange();
  }

  receive(snapshot: Snapshot): void {
    const before = this.snapshot;
    const { held, popup } = this.hand;
    const heldCard = held && this.topOf(held);
    this.snapshot = snapshot;
    if (snapshot.revision !== before.revision) {
      const isStillHeld = held && snapshot.gameKey === before.gameKey && this.topOf(held) === heldCard;
      if (!isStillHeld) this.update({ held: undefined, drag: undefined });
      if (popup?.kind === 'chooser' || popup?.kind === 'ruler') this.update({ popup: undefined });
      this.update({ pointedAt: undefined });
    }
    const placed = this.fans;
    this.fans = fansAfter(placed, before, snapshot);
    if (snapshot.revision !== before.revision || this.fans !== placed) this.arrange();
    if (snapshot.options.language !== before.options.language) {
      this.update({ reading: undefined });
      this.announcements = {};
    }
    const news = newsOf(before, snapshot);
    const hasNewNotice = snapshot.notice && snapshot.notice.id !== before.notice?.id;
    const isRefusal = hasNewNotice && snapshot.notice.tone === 'refusal';
    if (news) this.announce(news, isRefusal || snapshot.revision !== before.revision ? 'action' : 'answer');
    const { ended } = snapshot.work ?? {};
    if (ended && ended.id !== before.work?.ended?.id)
      this.announce(describeEnd(ended, this.language), 'answer');
    // Either would hide the answer.
    if (hasNewNotice || snapshot.revision !== before.revision)
      this.update({ reading: undefined, previewing: false });
    this.redraw();
  }

  /** Sends an action when the gestures before it have been answered. */
  act(action: Action): void {
    this.link.inTurn(() => this.link.send(action));
  }

  command(name: Command): void {
    this.act({ name } as Action);
  }

  /** The host has put the action on the button, and checks it when it comes back. */
  press({ action }: Pick<Button, 'action'>): void {
    this.act(action);
  }

  /** Draws the changes that are due, without waiting for more. */
  drawNow(): void {
    if (!this.isDrawDue) return;
    this.isDrawDue = false;
    this.draw(this);
  }

  private arrange(): void {
    if (!this.size) return;
    const counts = mapPiles((pile) => this.board.piles[pile].cards.length);
    this.layout = layoutFor(this.size, counts, this.borrowed, this.fans);
    const { cursor } = this.hand;
    if (!isShown(this.layout, cursor))
      this.update({ cursor: this.fans.find((fan) => Number(fan) > Number(cursor)) ?? this.fans.at(-1) });
    this.redraw();
  }

  private redraw(): void {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    queueMicrotask(() => this.drawNow());
  }
}
