import * as vscode from 'vscode';
import { atMost } from '../../play/at-most';

/** A click on the status bar takes the focus at the press, and runs its command at the release. */
const CLICK_MS = 600;
/** The palette gives the focus back as it runs a command, and a webview takes it a moment late. */
const RETURN_MS = 300;

const isInBrowser = (): boolean => vscode.env.uiKind === vscode.UIKind.Web;

/** Knows whether the window has the focus, and whether the table's page has it. */
export class TableFocus implements vscode.Disposable {
  isInPage = false;
  private leftPageAt = -Infinity;
  private onPageFocus?: () => void;
  /** What the editor last said of its window. */
  private reported = vscode.window.state.focused;
  private isInWindow = this.reported;
  private readonly listener = vscode.window.onDidChangeWindowState(({ focused }) => {
    // The event also comes when the window turns idle or active, with a focus that may be out of date.
    if (focused === this.reported) return;
    this.reported = this.isInWindow = focused;
    this.onChange();
  });

  constructor(private readonly onChange: () => void) {}

  /** A browser's editor does not notice the player leaving from inside a webview, or coming back to one. */
  get isAttended(): boolean {
    return this.isInWindow && (this.isInPage || !isInBrowser());
  }

  followPage(focused: boolean): void {
    if (this.isInPage && !focused) this.leftPageAt = performance.now();
    this.setInPage(focused);
    if (focused && isInBrowser()) this.isInWindow = true;
    if (focused) this.onPageFocus?.();
    this.onChange();
  }

  /** A page that is hidden reports nothing more. */
  losePage(): void {
    this.setInPage(false);
  }

  /** Whether the keyboard was in the page when the user reached for a command. Only a key leaves it where it is. */
  async wasInPage(by?: 'key' | 'statusBar'): Promise<boolean> {
    if (this.isInPage || by === 'key') return this.isInPage;
    if (by === 'statusBar') return performance.now() - this.leftPageAt < CLICK_MS;
    await atMost(RETURN_MS, new Promise<void>((resolve) => (this.onPageFocus = resolve)));
    return this.isInPage;
  }

  dispose(): void {
    this.listener.dispose();
  }

  /** The key bindings need this: VS Code has no context key for the focus being inside a webview. */
  private setInPage(focused: boolean): void {
    this.isInPage = focused;
    void vscode.commands.executeCommand('setContext', 'crescent.tableFocused', focused);
  }
}
