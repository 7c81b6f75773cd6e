// What VS Code adds to a webview's HTML. As there, it stands before the page's content security policy.
import { readFileSync } from 'node:fs';
import { THEMES } from '../editor/themes.mjs';

/** By name and theme, as scripts/record-themes.mjs found them in a real editor. */
export const THEME_VARIABLES = JSON.parse(
  readFileSync(new URL('theme-variables.json', import.meta.url), 'utf8'),
);

/** DejaVu Sans is the usual font of a bare Linux; macOS and Windows have Verdana, which is as wide. */
export const WIDE_FONT = '"DejaVu Sans", Verdana';

/** The editor's defaults that a page has to override. Cards have no text: a font of their own spares them a restyle. */
const DEFAULT_STYLES = `@layer editor {
  body { margin: 0; padding: 0 20px; color: var(--vscode-editor-foreground);
    font: var(--vscode-font-weight) var(--vscode-font-size) var(--vscode-font-family); }
  .card-face { font-family: serif; }
  a { color: var(--vscode-textLink-foreground); }
  kbd { vertical-align: middle; padding: 1px 3px; border: 1px solid var(--vscode-keybindingLabel-border); }
}`;

/** The variables and the classes of the body that follow from the settings. */
export function lookOf(settings, font) {
  const [theme, { webview: kind }] = Object.entries(THEMES).find(
    ([, { name }]) => name === settings['workbench.colorTheme'],
  );
  const variables = Object.entries(THEME_VARIABLES)
    .map(([name, values]) => [name, values[theme]])
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `--vscode-${name}: ${value};`)
    .join('');
  const classes = {
    'vscode-light': theme === 'light',
    'vscode-dark': theme === 'dark',
    'vscode-high-contrast': theme.startsWith('hc'),
    'vscode-high-contrast-light': theme === 'hc-light',
    'vscode-reduce-motion': settings['workbench.reduceMotion'] === 'on',
    'vscode-using-screen-reader': settings['editor.accessibilitySupport'] === 'on',
  };
  return { variables, classes, kind, font };
}

/** Runs in the page, before its own script. */
function install({ load, look, focused, state }) {
  const send = (channel, data) => window.toEditor(JSON.stringify({ load, channel, data }));
  let acquired = false;
  let applied;
  window.acquireVsCodeApi = () => {
    if (acquired) throw new Error('The VS Code API can be acquired only once.');
    acquired = true;
    return {
      postMessage: (message) => send('message', message),
      getState: () => state,
      setState: (value) => (send('state', value), (state = value)),
    };
  };
  // Under Playwright every page believes that it has the focus, so we answer in the browser's place.
  document.hasFocus = () => focused;
  window.fromEditor = {
    message: (message) => window.postMessage(message, window.origin),
    focus(value) {
      if (value === focused) return;
      focused = value;
      window.dispatchEvent(new FocusEvent(focused ? 'focus' : 'blur'));
    },
    look({ variables, classes, kind, font = '' }) {
      // Setting a variable restyles every shape of every card, so the font goes round them.
      if (variables !== applied) document.documentElement.style.cssText = applied = variables;
      document.body.style.fontFamily = font;
      for (const [name, isOn] of Object.entries(classes)) document.body.classList.toggle(name, isOn);
      document.body.dataset.vscodeThemeKind = kind;
    },
  };
  new MutationObserver((_, observer) => {
    if (!document.body) return;
    observer.disconnect();
    window.fromEditor.look(look);
  }).observe(document.documentElement, { childList: true });
  // Every key that reaches the window is forwarded, even one whose default was prevented.
  window.addEventListener('keydown', (event) => {
    const { code, keyCode, ctrlKey, shiftKey, altKey, metaKey } = event;
    if ((ctrlKey || metaKey) && 'ZYPFS'.includes(String.fromCharCode(keyCode))) event.preventDefault();
    send('key', { code, keyCode, ctrlKey, shiftKey, altKey, metaKey });
  });
  document.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
    send('error', `The page's policy (${violatedDirective}) blocked ${blockedURI}.`),
  );
}

export function withSetup(html, setup) {
  const argument = JSON.stringify(setup).replaceAll('<', '\\u003c');
  const added = `<link rel="icon" href="data:,"><style>${DEFAULT_STYLES}</style><script>(${install})(${argument})</script>`;
  return html.replace('<head>', (head) => head + added);
}
