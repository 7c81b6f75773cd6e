import * as vscode from 'vscode';

/** A click on the status bar takes the focus at the press, and runs its command at the release. */
const CLICK_MS = 600;

const isInBrowser = (): boolean => vscode.env.uiKind === vscode.UIKind.Web;

/** Knows whether the window has the focus, and whether the table's page has it. */
export class TableFocus implements vscode.Disposable {
  isInPage = false;
  private leftPageAt = -Infinity;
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
    this.onChange();
  }

  /** A page that is hidden reports nothing more. */
  losePage(): void {
    this.setInPage(false);
  }

  /** Whether the page had the keyboard until the click that is running a command now. */
  get wasInPageBeforeClick(): boolean {
    return this.isInPage || performance.now() - this.leftPageAt < CLICK_MS;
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
