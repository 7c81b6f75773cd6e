import type { Action, ActionName, TableRequest } from '../../../src/protocol/actions';
import type { Snapshot } from '../../../src/protocol/snapshot';

type Gesture = () => void;

/**
 * The page's line to the host. While an action or a key is unanswered, later gestures wait and then run in
 * order against the new position, so that quick play drops no move.
 */
export class HostLink {
  private serial = 0;
  private answered = -1;
  private snapshot?: Snapshot;
  private gameAtFirstPress?: string;
  private readonly waiting: Gesture[] = [];
  /** What the gesture that is having its turn has set off. */
  private sequels?: Gesture[];
  private ifHandedBack?: Gesture;

  constructor(readonly post: (request: TableRequest) => void) {}

  /** From within another gesture, it follows that one at once. */
  inTurn(gesture: Gesture): void {
    (this.sequels ?? this.waiting).push(gesture);
    this.drain();
  }

  /** For what a command does in the page: it belongs to the key before the gestures that wait. */
  first(gesture: Gesture): void {
    this.waiting.unshift(gesture);
    this.drain();
  }

  /** Only from a gesture that is having its turn. `whenAnswered` runs before any gesture that is waiting. */
  send(action: Action, whenAnswered?: Gesture): void {
    this.post({ type: 'action', serial: ++this.serial, revision: this.snapshot!.revision, action });
    if (whenAnswered) this.inTurn(whenAnswered);
  }

  /** As `send`, for a further click on the same button. */
  sendRepeat(name: ActionName): void {
    this.post({ type: 'repeat', serial: ++this.serial, name });
  }

  /** Call it in a press's turn. A repeat is meant for the game in which the first press was made. */
  isForThisGame(isRepeat: boolean): boolean {
    if (!isRepeat) this.gameAtFirstPress = this.snapshot!.gameKey;
    return this.gameAtFirstPress === this.snapshot!.gameKey;
  }

  /** A key is on its way to VS Code. The host keeps the command that it may be bound to until the key's turn. */
  noteKey(isRepeat: boolean, isCovered: () => boolean, ifHandedBack?: Gesture): void {
    this.post({ type: 'key', isRepeat });
    this.inTurn(() => {
      const reachesGame = this.isForThisGame(isRepeat) && !isCovered();
      const serial = ++this.serial;
      this.ifHandedBack = ifHandedBack;
      // The key leaves the page only after this event handler, and must not be overtaken.
      setTimeout(() => this.post({ type: 'keyTurn', serial, reachesGame }));
    });
  }

  /** The key that is having its turn was no part of a chord, so it is the page's own. */
  takeKeyBack(): void {
    if (this.ifHandedBack) this.first(this.ifHandedBack);
  }

  receive(snapshot: Snapshot, answered: number): void {
    this.answered = answered;
    this.snapshot = snapshot;
    this.drain();
  }

  private drain(): void {
    while (!this.sequels && this.waiting.length > 0 && this.answered >= this.serial) {
      this.sequels = [];
      try {
        this.waiting.shift()!();
      } finally {
        this.waiting.unshift(...this.sequels);
        this.sequels = undefined;
      }
    }
  }
}
