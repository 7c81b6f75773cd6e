import * as vscode from 'vscode';
import type { Page } from '../view-types';
import { WEBVIEW_OPTIONS, loadPage, type PageHost, type PageSpec } from './page';
import { PageFocus } from './page-focus';

export const isTabOf = (page: Page, { input }: vscode.Tab): boolean =>
  // The editor puts a prefix of its own before the type.
  input instanceof vscode.TabInputWebview && input.viewType.endsWith(`crescent.${page}`);

/** After a reload these may be asleep: a restored tab gets its panel only when it is shown. */
const tabsOf = (page: Page): vscode.Tab[] =>
  vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs).filter((tab) => isTabOf(page, tab));

/** At most one editor tab for a page. */
export class Panel<Request, Message> {
  private panel?: vscode.WebviewPanel;
  private readonly focus = new PageFocus(() => this.isVisible && this.show());

  constructor(
    private readonly host: PageHost,
    private readonly spec: PageSpec<Request> & { readonly title: () => string },
  ) {}

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  get isVisible(): boolean {
    return this.panel?.visible ?? false;
  }

  get column(): vscode.ViewColumn | undefined {
    return this.panel?.viewColumn;
  }

  /** `column` is where a new tab opens. */
  show(leavesFocus = false, column = vscode.ViewColumn.Active): void {
    const { page, title } = this.spec;
    const preserveFocus = this.focus.preserves(leavesFocus, this.isVisible);
    if (this.panel) return this.panel.reveal(this.panel.viewColumn, preserveFocus);
    const restored = tabsOf(page);
    const place = { viewColumn: restored[0]?.group.viewColumn ?? column, preserveFocus };
    this.adopt(vscode.window.createWebviewPanel(`crescent.${page}`, title(), place, WEBVIEW_OPTIONS));
    // The API cannot bring a restored tab forward, so the new one takes its place.
    if (restored.length > 0) void vscode.window.tabGroups.close(restored, true);
  }

  /** Resolves once the editor has removed the tab, even one that was asleep. */
  async close(): Promise<void> {
    const tabs = tabsOf(this.spec.page);
    if (tabs.length > 0) await vscode.window.tabGroups.close(tabs);
    this.panel?.dispose();
  }

  /** A restored tab that wakes after a command has opened the page is one too many. */
  adopt(panel: vscode.WebviewPanel): void {
    const { onViewChange } = this.spec;
    if (this.panel) return void panel.dispose();
    this.panel = panel;
    const icon = (theme: string): vscode.Uri =>
      vscode.Uri.joinPath(this.host.extensionUri, 'media', `tab-${theme}.svg`);
    panel.iconPath = { light: icon('light'), dark: icon('dark') };
    panel.onDidChangeViewState(() => onViewChange?.());
    panel.onDidDispose(() => {
      this.panel = undefined;
      onViewChange?.();
    });
    this.focus.watch(panel.webview);
    loadPage(panel.webview, this.host, this.spec);
    this.retitle();
    onViewChange?.();
  }

  retitle(): void {
    if (this.panel) this.panel.title = this.spec.title();
  }

  /** A hidden page is gone, and asks for everything again when it is back. */
  post(message: Message): void {
    if (this.panel?.visible) void this.panel.webview.postMessage(message);
  }
}
