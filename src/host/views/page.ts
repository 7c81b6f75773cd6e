import * as v from 'valibot';
import type * as vscode from 'vscode';
import type { Page } from '../view-types';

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

/** The build fills this in, by file name. A page that had to fetch its script and styles would open later. */
declare const PAGE_FILES: Readonly<Record<`${Page}.${'js' | 'css'}` | 'icons.js', string>>;

function pageHtml(page: Page, nonce: string): string {
  const policy = `default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Crescent</title>
<style nonce="${nonce}">${PAGE_FILES[`${page}.css`]}</style>
</head>
<body><div id="root"></div>
<script nonce="${nonce}">${PAGE_FILES['icons.js']}</script>
<script nonce="${nonce}">${PAGE_FILES[`${page}.js`]}
//# sourceURL=crescent/${page}.js
</script></body>
</html>`;
}

export const WEBVIEW_OPTIONS: vscode.WebviewOptions = { enableScripts: true, localResourceRoots: [] };

/** Loads a page into a webview, and passes on only the messages that fit its schema. */
export function loadPage<Request>(
  webview: vscode.Webview,
  host: PageHost,
  { page, requests, onRequest }: PageSpec<Request>,
): void {
  // A docked view has no options yet, and a restored tab may have those of an older version.
  webview.options = WEBVIEW_OPTIONS;
  webview.onDidReceiveMessage((message: unknown) => {
    const parsed = v.safeParse(requests, message, { abortEarly: true });
    if (parsed.success) onRequest(parsed.output);
  });
  webview.html = pageHtml(page, host.randomUUID());
}
