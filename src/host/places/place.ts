import type { TableRequest } from '../../protocol/actions';
import type { TableMessage } from '../../protocol/snapshot';
import type { PageSpec } from '../views/page';

export type TableSpec = PageSpec<TableRequest>;

/** Where in the editor the table's page lives. */
export interface Place {
  readonly isOpen: boolean;
  readonly isVisible: boolean;
  show(preserveFocus: boolean): void;
  /** Takes the table out of sight. If it `hasKeyboard`, that goes back to the editor where the user was. */
  hide(hasKeyboard: boolean): Promise<void>;
  /** Leaves nothing behind, since the table is going to another place. */
  leave(hasKeyboard: boolean): Promise<void>;
  post(message: TableMessage): void;
}
