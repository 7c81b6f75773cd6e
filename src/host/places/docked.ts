import * as vscode from 'vscode';
import type { TableMessage } from '../../protocol/snapshot';
import { DOCKED_VIEW } from '../view-types';
import { loadPage, type PageHost } from '../views/page';
import { PageFocus } from '../views/page-focus';
import type { Place, TableSpec } from './place';

/**
 * The view's `when` clause reads this key, and follows the setting until it is set.
 * With `onlyInPanel` the view exists only while it is the bottom panel's active tab.
 */
const setExistence = (value: 'yes' | 'no' | 'onlyInPanel'): Thenable<unknown> =>
  vscode.commands.executeCommand('setContext', 'crescent.dockedExists', value);

/** The table as a view, in the bottom panel or wherever the user has dragged it. */
export class DockedPlace implements Place {
  private view?: vscode.WebviewView;
  private readonly focus = new PageFocus(() => this.isVisible && this.show(false));

  constructor(
    private readonly host: PageHost,
    private readonly spec: TableSpec,
  ) {}

  get isOpen(): boolean {
    return this.view !== undefined;
  }

  get isVisible(): boolean {
    return this.view?.visible ?? false;
  }

  adopt(view: vscode.WebviewView): void {
    const { onViewChange } = this.spec;
    this.view = view;
    view.onDidChangeVisibility(() => onViewChange?.());
    view.onDidDispose(() => {
      if (this.view === view) this.view = undefined;
      onViewChange?.();
    });
    this.focus.watch(view.webview);
    loadPage(view.webview, this.host, this.spec);
    onViewChange?.();
  }

  /** Gives the view its tab, without showing it. */
  enter(): Thenable<unknown> {
    return setExistence('yes');
  }

  show(leavesFocus: boolean): void {
    const preserveFocus = this.focus.preserves(leavesFocus, this.isVisible);
    void this.enter().then(() => vscode.commands.executeCommand(`${DOCKED_VIEW}.focus`, { preserveFocus }));
  }

  /**
   * The API cannot hide a view, nor tell where it is. So the view first goes away unless it is in the bottom
   * panel. Only if it is still there is that panel closed.
   */
  async hide(hasKeyboard: boolean): Promise<void> {
    await setExistence('onlyInPanel');
    if (this.isVisible) {
      await this.enter();
      await vscode.commands.executeCommand('workbench.action.closePanel');
    }
    if (hasKeyboard) await vscode.commands.executeCommand('workbench.action.focusActiveEditorGroup');
  }

  async leave(hasKeyboard: boolean): Promise<void> {
    if (this.isVisible) await this.hide(hasKeyboard);
    await setExistence('no');
  }

  post(message: TableMessage): void {
    if (this.view?.visible) void this.view.webview.postMessage(message);
  }
}
