import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Settings for an editor that shows nothing unasked and calls nobody. */
const QUIET_SETTINGS = {
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'git.enabled': false,
  'json.schemaDownload.enable': false,
  'security.workspace.trust.banner': 'never',
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
};

/** An editor's own settings, storage and extensions under `dir`. A profile in use keeps its settings. */
export function openProfile(dir, settings = {}) {
  const userDir = join(dir, 'data', 'User');
  const settingsFile = join(userDir, 'settings.json');
  if (!existsSync(settingsFile)) writeSettings(settingsFile, { ...QUIET_SETTINGS, ...settings });
  const extensionsDir = join(dir, 'extensions');
  const args = [`--user-data-dir=${dirname(userDir)}`, `--extensions-dir=${extensionsDir}`];
  return { dir, userDir, settingsFile, extensionsDir, args };
}

export function writeSettings(file, settings) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(settings, null, 2));
}

/** Started from an editor's terminal, a new editor would inherit variables that hand its work to the old one. */
export function editorEnv() {
  const inherited = /^(VSCODE_|ELECTRON_|CODE_SERVER_|(HASHED_)?PASSWORD$|PORT$)/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
}
