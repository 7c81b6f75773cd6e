import * as vscode from 'vscode';

/** Time for a page that has loaded to be drawn, and for the browser to tell the screen reader of it. */
const DRAW_MS = 300;

const usesScreenReader = (): boolean =>
  vscode.workspace.getConfiguration('editor').get('accessibilitySupport') === 'on';

/**
 * Orca takes a webview that is focused before it has a page for a background tab, and then stays silent in it.
 * So with a screen reader the focus waits for the page. Without one it goes at once, so that no key reaches a file.
 */
export class PageFocus {
  private isWaiting = false;

  constructor(private readonly giveFocus: () => void) {}

  /** What to pass to the editor as `preserveFocus`. A page that is not visible has yet to load. */
  preserves(preserveFocus: boolean, isVisible: boolean): boolean {
    this.isWaiting = !preserveFocus && (this.isWaiting || !isVisible) && usesScreenReader();
    return preserveFocus || this.isWaiting;
  }

  /** Every page sends a message as soon as it has loaded. */
  watch(webview: vscode.Webview): void {
    webview.onDidReceiveMessage(() => this.isWaiting && setTimeout(() => this.endWait(), DRAW_MS));
  }

  private endWait(): void {
    if (!this.isWaiting) return;
    this.isWaiting = false;
    this.giveFocus();
  }
}
