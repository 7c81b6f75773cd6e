import type { PageAction, TableRequest } from '../../../src/protocol/actions';
import type { Snapshot } from '../../../src/protocol/snapshot';

/** A key that is bound to nothing gets no answer. */
const KEY_ANSWER_MS = 250;

/**
 * The page's line to the host. While an action or a key is unanswered, later gestures wait and then run in
 * order against the new position, so that quick play drops no move.
 */
export class HostLink {
  private serial = 0;
  private answered = -1;
  private snapshot?: Snapshot;
  private keyTimer?: number;
  private readonly waiting: (() => void)[] = [];

  constructor(readonly post: (request: TableRequest) => void) {}

  inTurn(gesture: () => void): void {
    this.waiting.push(gesture);
    this.drain();
  }

  /** Only from a gesture that is having its turn. `whenAnswered` runs before any gesture that is waiting. */
  send(action: PageAction, whenAnswered?: () => void): void {
    if (whenAnswered) this.waiting.unshift(whenAnswered);
    this.post({ type: 'action', serial: ++this.serial, revision: this.snapshot!.revision, action });
  }

  /** A key is on its way to VS Code, which may run one of our commands for it. */
  noteKey(): void {
    const mustWait = this.waiting.length > 0;
    if (mustWait) this.post({ type: 'keyGate', open: false });
    this.inTurn(() => {
      if (mustWait) this.post({ type: 'keyGate', open: true });
      this.keyTimer = window.setTimeout(() => this.endKeyWait(), KEY_ANSWER_MS);
    });
  }

  receive(snapshot: Snapshot, answered: number): void {
    this.answered = answered;
    const before = this.snapshot;
    this.snapshot = snapshot;
    if (snapshot.revision !== before?.revision || snapshot.notice?.id !== before.notice?.id)
      this.endKeyWait();
    else this.drain();
  }

  private endKeyWait(): void {
    clearTimeout(this.keyTimer);
    this.keyTimer = undefined;
    this.drain();
  }

  private drain(): void {
    while (this.waiting.length > 0 && this.answered >= this.serial && this.keyTimer === undefined) {
      this.waiting.shift()!();
    }
  }
}
