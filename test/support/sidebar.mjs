import { fileURLToPath } from 'node:url';
import { packageExtension } from '../../scripts/lib/build.mjs';

/** The `.vsix` of an extension with a webview in the side bar. */
export const sidebarVsix = () => packageExtension(fileURLToPath(new URL('sidebar', import.meta.url)));

/** Shows that webview, and returns its text box with the focus in it. */
export async function focusSidebarWebview(window) {
  await window.runCommand('View: Show Jotter');
  const box = (await window.webview('#jotter')).locator('#jotter');
  await box.click();
  return box;
}
