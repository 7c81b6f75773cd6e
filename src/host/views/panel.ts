import * as v from 'valibot';
import * as vscode from 'vscode';

/** Each page is `dist/NAME.js` and `dist/NAME.css`, in a panel of the type `crescent.NAME`. */
export const PAGES = ['table', 'statistics', 'guide'] as const;
export type Page = (typeof PAGES)[number];

/** What every panel needs from the platform. */
export interface PanelHost {
  readonly extensionUri: vscode.Uri;
  readonly randomUUID: () => string;
}

export interface PageSpec<Request> {
  readonly page: Page;
  readonly title: () => string;
  readonly requests: v.GenericSchema<unknown, Request>;
  readonly onRequest: (request: Request) => void;
  /** Called when the panel is opened, shown, hidden or closed. */
  readonly onViewChange?: () => void;
}

function pageHtml(webview: vscode.Webview, dist: vscode.Uri, page: Page, nonce: string): string {
  const url = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Crescent</title>
<link rel="stylesheet" href="${url(`${page}.css`)}">
</head>
<body><div id="root"></div><script nonce="${nonce}" src="${url(`${page}.js`)}"></script></body>
</html>`;
}

/** After a reload these may be asleep: a restored tab gets its panel only when it is shown. */
const tabsOf = (page: Page): vscode.Tab[] =>
  vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    // The editor puts a prefix of its own before the type.
    .filter(
      ({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(`crescent.${page}`),
    );

/** At most one panel for a page, which passes on only the messages that fit its schema. */
export class Panel<Request, Message> {
  private panel?: vscode.WebviewPanel;

  constructor(
    private readonly host: PanelHost,
    private readonly spec: PageSpec<Request>,
  ) {}

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  get isVisible(): boolean {
    return this.panel?.visible ?? false;
  }

  show(preserveFocus = false): void {
    const { page, title } = this.spec;
    if (!this.panel) {
      const restored = tabsOf(page);
      const place = { viewColumn: restored[0]?.group.viewColumn ?? vscode.ViewColumn.Active, preserveFocus };
      this.adopt(vscode.window.createWebviewPanel(`crescent.${page}`, title(), place, this.options));
      // The API cannot bring a restored tab forward, so the new one takes its place.
      if (restored.length > 0) void vscode.window.tabGroups.close(restored, true);
    } else if (!this.panel.active) this.panel.reveal(this.panel.viewColumn, preserveFocus);
  }

  /** A restored tab that wakes after a command has opened the page is one too many. */
  adopt(panel: vscode.WebviewPanel): void {
    const { page, requests, onRequest, onViewChange } = this.spec;
    if (this.panel) return void panel.dispose();
    this.panel = panel;
    const icon = (theme: string): vscode.Uri =>
      vscode.Uri.joinPath(this.host.extensionUri, 'media', `tab-${theme}.svg`);
    panel.iconPath = { light: icon('light'), dark: icon('dark') };
    // A restored panel's roots may be those of a version that is no longer installed.
    panel.webview.options = this.options;
    panel.webview.onDidReceiveMessage((message: unknown) => {
      const parsed = v.safeParse(requests, message, { abortEarly: true });
      if (parsed.success) onRequest(parsed.output);
    });
    panel.onDidChangeViewState(() => onViewChange?.());
    panel.onDidDispose(() => {
      this.panel = undefined;
      onViewChange?.();
    });
    panel.webview.html = pageHtml(panel.webview, this.dist, page, this.host.randomUUID());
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

  private get dist(): vscode.Uri {
    return vscode.Uri.joinPath(this.host.extensionUri, 'dist');
  }

  private get options(): vscode.WebviewOptions {
    return { enableScripts: true, localResourceRoots: [this.dist] };
  }
}
