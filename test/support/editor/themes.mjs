/** `workbench` is the class that the theme gives the workbench, `webview` the kind that it gives a webview. */
export const THEMES = {
  light: { name: 'Light Modern', workbench: 'vs', webview: 'vscode-light' },
  dark: { name: 'Dark Modern', workbench: 'vs-dark', webview: 'vscode-dark' },
  hc: { name: 'Default High Contrast', workbench: 'hc-black', webview: 'vscode-high-contrast' },
  'hc-light': {
    name: 'Default High Contrast Light',
    workbench: 'hc-light',
    webview: 'vscode-high-contrast-light',
  },
};
