import { atMost } from '../play/at-most';

/** A page that goes away opens no gate. */
const MAX_WAIT_MS = 2000;

interface Gate {
  readonly opened: Promise<void>;
  readonly open: () => void;
  isClaimed: boolean;
}

/**
 * Keys reach the host through VS Code, and would overtake gestures that still wait in the page. So the page
 * closes a gate for such a key, and opens it when the key's turn has come.
 */
export class KeyGates {
  private readonly closed: Gate[] = [];

  close(): void {
    let open = (): void => {};
    const opened = new Promise<void>((resolve) => (open = resolve));
    this.closed.push({ opened, open, isClaimed: false });
  }

  openOldest(): void {
    this.closed.shift()?.open();
  }

  openAll(): void {
    while (this.closed.length > 0) this.openOldest();
  }

  /** What a command that has just arrived must wait for, if anything. */
  claim(): Promise<void> | undefined {
    const gate = this.closed.find(({ isClaimed }) => !isClaimed);
    if (gate) gate.isClaimed = true;
    return gate && atMost(MAX_WAIT_MS, gate.opened);
  }
}
