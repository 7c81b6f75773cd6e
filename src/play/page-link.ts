import { repeatOf, type Action, type ActionName, type Request } from '../protocol/actions';
import type { Overlay, TableMessage } from '../protocol/snapshot';
import type { GameController } from './controller';

/** Changes nothing, and is answered like any other. */
const NO_ACTION: Action = { name: 'open' };

/** Their keys work while a popup has the others: one closes the list of keys, and one is the way back to work. */
const PAST_POPUPS: readonly ActionName[] = ['showKeys', 'toggle'];

/** A key that the page has passed on to VS Code, and whose turn has not come. */
interface Key {
  readonly isRepeat: boolean;
  /** Runs or drops the command that the key turned out to be bound to. */
  settle?: (reachesGame: boolean) => void;
}

/** The host's end of the line to a table's page. It keeps the page's input in order, and answers it. */
export class PageLink {
  private answered = 0;
  private isReady = false;
  private overlayWhenReady?: Overlay;
  private readonly keys: Key[] = [];

  constructor(
    private readonly controller: Pick<GameController, 'dispatch' | 'onSnapshot'>,
    private readonly post: (message: TableMessage) => void,
  ) {
    controller.onSnapshot((snapshot) => post({ type: 'snapshot', snapshot, answered: this.answered }));
  }

  /** A new page counts its actions from one. */
  async greet(): Promise<void> {
    this.disconnect();
    const admit = (): boolean => {
      this.answered = 0;
      return true;
    };
    await this.controller.dispatch({ name: 'open' }, { admit });
    this.isReady = true;
    if (this.overlayWhenReady) this.toggle(this.overlayWhenReady);
    this.overlayWhenReady = undefined;
  }

  /** A hidden page is gone, and so is the input that waited in it. */
  disconnect(): void {
    this.isReady = false;
    for (const key of this.keys.splice(0)) key.settle?.(false);
  }

  act(action: Request, serial: number, revision?: number): Promise<void> {
    const admit = (): boolean => {
      if (serial <= this.answered) return false;
      this.answered = serial;
      return true;
    };
    return this.controller.dispatch(action, { revision, admit });
  }

  repeat(name: ActionName, serial: number): Promise<void> {
    return this.act(repeatOf(name) ?? NO_ACTION, serial);
  }

  toggle(overlay: Overlay): void {
    if (this.isReady) this.post({ type: 'toggle', overlay });
    else this.overlayWhenReady = overlay;
  }

  /** Closes a menu or a dialog, behind which the game would change unseen. */
  uncover(): void {
    if (this.isReady) this.post({ type: 'uncover' });
  }

  noteKey(isRepeat: boolean): void {
    this.keys.push({ isRepeat });
  }

  /**
   * VS Code does not say where a command came from. But a key's command comes right after the page's note of
   * that key, and then waits for the key's turn. Any other command runs at once.
   */
  command(action: Request, run: (action: Request) => Promise<void>): Promise<void> {
    const key = this.keys.at(-1);
    if (!key || key.settle) return run(action);
    return new Promise((resolve) => {
      key.settle = (reachesGame) => {
        const admitted = key.isRepeat ? repeatOf(action.name) : action;
        resolve(admitted && (reachesGame || PAST_POPUPS.includes(action.name)) ? run(admitted) : undefined);
      };
    });
  }

  /** The last key is one of the page's own, and VS Code has found that it ends no chord. */
  handKeyBack(): void {
    const key = this.keys.at(-1);
    if (key) key.settle ??= () => this.post({ type: 'keyBack' });
  }

  /** The page waits for the answer, whether or not the key was bound. */
  takeKeyTurn(serial: number, reachesGame: boolean): Promise<void> {
    this.keys.shift()?.settle?.(reachesGame);
    return this.act(NO_ACTION, serial);
  }
}
