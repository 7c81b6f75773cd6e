import type { Action } from '../protocol/actions';
import type { Overlay, TableMessage } from '../protocol/snapshot';
import { atMost } from './at-most';
import type { GameController } from './controller';

/** A page that goes away opens no gate. */
const MAX_GATE_WAIT_MS = 2000;

interface Gate {
  readonly opened: Promise<void>;
  readonly open: () => void;
  isClaimed: boolean;
}

/** The host's end of the line to a table's page. It keeps the page's input in order, and answers it. */
export class PageLink {
  private answered = 0;
  private isReady = false;
  private overlayWhenReady?: Overlay;
  /**
   * Keys reach the host through VS Code, and would overtake gestures that still wait in the page. So the page
   * closes a gate for such a key, and opens it when the key's turn has come.
   */
  private readonly gates: Gate[] = [];

  constructor(
    private readonly controller: Pick<GameController, 'dispatch' | 'onSnapshot'>,
    private readonly post: (message: TableMessage) => void,
  ) {
    controller.onSnapshot((snapshot) => post({ type: 'snapshot', snapshot, answered: this.answered }));
  }

  /** A new page counts its actions from one. */
  async greet(): Promise<void> {
    const admit = (): boolean => {
      this.answered = 0;
      return true;
    };
    await this.controller.dispatch({ name: 'open' }, { admit });
    this.isReady = true;
    if (this.overlayWhenReady) this.toggle(this.overlayWhenReady);
    this.overlayWhenReady = undefined;
  }

  /** A hidden page is gone. */
  disconnect(): void {
    this.isReady = false;
    for (const gate of this.gates.splice(0)) gate.open();
  }

  act(action: Action, serial: number, revision: number): Promise<void> {
    const admit = (): boolean => {
      if (serial <= this.answered) return false;
      this.answered = serial;
      return true;
    };
    return this.controller.dispatch(action, { revision, admit });
  }

  toggle(overlay: Overlay): void {
    if (this.isReady) this.post({ type: 'toggle', overlay });
    else this.overlayWhenReady = overlay;
  }

  setGate(isOpen: boolean): void {
    if (isOpen) return this.gates.shift()?.open();
    let open = (): void => {};
    const opened = new Promise<void>((resolve) => (open = resolve));
    this.gates.push({ opened, open, isClaimed: false });
  }

  /** What a command that has just arrived must wait for, if anything. */
  claimGate(): Promise<void> | undefined {
    const gate = this.gates.find(({ isClaimed }) => !isClaimed);
    if (gate) gate.isClaimed = true;
    return gate && atMost(MAX_GATE_WAIT_MS, gate.opened);
  }
}
