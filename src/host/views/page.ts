import * as v from 'valibot';
import * as vscode from 'vscode';

/** Each page is `dist/NAME.js` and `dist/NAME.css`. Its tab has the type `crescent.NAME`. */
export const PAGES = ['table', 'statistics', 'guide'] as const;
export type Page = (typeof PAGES)[number];

/** What every page needs from the platform. */
export interface PageHost {
  readonly extensionUri: vscode.Uri;
  readonly randomUUID: () => string;
}

export interface PageSpec<Request> {
  readonly page: Page;
  readonly requests: v.GenericSchema<unknown, Request>;
  readonly onRequest: (request: Request) => void;
  /** Called when the page is opened, shown, hidden or closed. */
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

const distOf = ({ extensionUri }: PageHost): vscode.Uri => vscode.Uri.joinPath(extensionUri, 'dist');

export const webviewOptions = (host: PageHost): vscode.WebviewOptions => ({
  enableScripts: true,
  localResourceRoots: [distOf(host)],
});

/** Loads a page into a webview, and passes on only the messages that fit its schema. */
export function loadPage<Request>(
  webview: vscode.Webview,
  host: PageHost,
  { page, requests, onRequest }: PageSpec<Request>,
): void {
  // A restored webview's roots may be those of a version that is no longer installed.
  webview.options = webviewOptions(host);
  webview.onDidReceiveMessage((message: unknown) => {
    const parsed = v.safeParse(requests, message, { abortEarly: true });
    if (parsed.success) onRequest(parsed.output);
  });
  webview.html = pageHtml(webview, distOf(host), page, host.randomUUID());
}
