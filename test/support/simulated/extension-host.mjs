import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { Disposable, EventEmitter } from './events.mjs';
import { FileSystemError, FileType, fileSystem, nodeFileSystem } from './file-system.mjs';
import { Uri } from './uri.mjs';

/** A fresh copy of a CommonJS bundle, to which some modules and globals are ours. */
function loadBundle(filename, modules, globals) {
  const requireBeside = createRequire(filename);
  const require = (name) =>
    name.startsWith('.')
      ? loadBundle(requireBeside.resolve(name), modules, globals)
      : (modules[name] ?? requireBeside(name));
  const module = { exports: {} };
  const scope = { module, exports: module.exports, require, ...globals };
  compileFunction(readFileSync(filename, 'utf8'), Object.keys(scope), { filename })(...Object.values(scope));
  return module.exports;
}

/** The real clocks, set ahead by what `skipped()` gives. */
function clocks(skipped) {
  const now = () => Date.now() + skipped();
  return {
    performance: { now: () => performance.now() + skipped() },
    Date: new Proxy(Date, {
      construct: (_, args) => (args.length > 0 ? new Date(...args) : new Date(now())),
      get: (_, key) => (key === 'now' ? now : Date[key]),
    }),
  };
}

function register(map, key, value) {
  if (map.has(key)) throw new Error(`${key} is already registered.`);
  map.set(key, value);
  return new Disposable(() => map.delete(key));
}

class TabInputText {
  constructor(uri) {
    this.uri = uri;
  }
}

/** One run of the built extension, from activation to the end of its window, and the `vscode` that it sees. */
export class ExtensionHost {
  #editor;
  #extension;
  #subscriptions = [];
  #commands = new Map();
  #isCutOff = false;
  serializers = new Map();
  uriHandler;
  statusBarItems = [];
  /** The untitled documents, and the tabs that show them. */
  documents = [];
  textTabs = [];
  /** What the extension has set with `setContext`. */
  contextKeys = {};
  windowState = new EventEmitter();
  configuration = new EventEmitter();
  tasks = { start: new EventEmitter(), exit: new EventEmitter(), end: new EventEmitter() };

  constructor(editor, { tabs, prompts, isFocused }) {
    this.#editor = editor;
    this.#commands.set('setContext', (key, value) => void (this.contextKeys[key] = value));
    const group = { tabs: this.textTabs, viewColumn: 1 };
    this.vscode = {
      Disposable,
      EventEmitter,
      FileSystemError,
      FileType,
      TabInputText,
      TabInputWebview: class {},
      Uri,
      ConfigurationTarget: { Global: 1, Workspace: 2, WorkspaceFolder: 3 },
      QuickPickItemKind: { Separator: -1, Default: 0 },
      StatusBarAlignment: { Left: 1, Right: 2 },
      UIKind: { Desktop: 1, Web: 2 },
      ViewColumn: { Active: -1, Beside: -2, One: 1 },
      commands: {
        registerCommand: (id, run) => register(this.#commands, id, run),
        executeCommand: (id, ...args) => this.execute(id, ...args),
      },
      env: {
        language: editor.options.language ?? 'en',
        uiKind: editor.options.inBrowser ? 2 : 1,
        uriScheme: 'vscode',
        clipboard: {
          readText: async () => editor.clipboard,
          writeText: async (text) => void (editor.clipboard = text),
        },
      },
      window: {
        ...prompts.api,
        get state() {
          return { focused: isFocused() };
        },
        // A reload restores only the tab on show, so none is ever asleep.
        tabGroups: { all: [group], activeTabGroup: group, onDidChangeTabGroups: new EventEmitter().event },
        terminals: [],
        onDidCloseTerminal: new EventEmitter().event,
        registerWebviewViewProvider: () => new Disposable(() => {}),
        showTextDocument: async ({ uri }) =>
          void this.textTabs.push({ label: uri.path, input: new TabInputText(uri) }),
        onDidChangeWindowState: this.windowState.event,
        createWebviewPanel: (viewType, title, _place, options) => tabs.open(viewType, title, options),
        registerWebviewPanelSerializer: (type, serializer) => register(this.serializers, type, serializer),
        registerUriHandler: (handler) => ((this.uriHandler = handler), new Disposable(() => {})),
        createStatusBarItem: () => this.#statusBarItem(),
      },
      tasks: {
        taskExecutions: [],
        onDidStartTask: this.tasks.start.event,
        onDidEndTaskProcess: this.tasks.exit.event,
        onDidEndTask: this.tasks.end.event,
      },
      workspace: {
        workspaceFolders: editor.workspaceDir && [{ uri: Uri.file(editor.workspaceDir), index: 0 }],
        fs: fileSystem((operation, path) => {
          if (this.#isCutOff) throw new Error('Canceled');
          return editor.beforeFileOperation?.(operation, path);
        }),
        openTextDocument: async (wanted) => this.#document(wanted),
        getConfiguration: (section) => this.#configuration(section),
        onDidChangeConfiguration: this.configuration.event,
      },
    };
  }

  async activate() {
    const { extensionDir, manifest, storageDir } = this.#editor;
    // As in Firefox and Safari, there is no `userAgentData`.
    const globals = { ...clocks(() => this.#editor.skippedMs), navigator: {} };
    const fs = nodeFileSystem((operation, path) => this.#editor.beforeFileOperation?.(operation, path));
    const modules = { vscode: this.vscode, 'node:fs/promises': fs };
    this.#extension = loadBundle(join(extensionDir, manifest.main), modules, globals);
    await this.#extension.activate({
      subscriptions: this.#subscriptions,
      extension: { id: `${manifest.publisher}.${manifest.name}`, packageJSON: manifest },
      globalState: {
        get: (key, fallback) => this.#editor.globalState[key] ?? fallback,
        update: async (key, value) => void (this.#editor.globalState[key] = value),
      },
      extensionUri: Uri.file(extensionDir),
      globalStorageUri: Uri.file(storageDir).with({ scheme: 'vscode-userdata' }),
      asAbsolutePath: (path) => join(extensionDir, path),
    });
  }

  /** As in VS Code, `workspace.fs` is gone by the time that `deactivate` runs. */
  async deactivate() {
    this.#isCutOff = true;
    const ended = this.#extension.deactivate?.();
    for (const subscription of this.#subscriptions) subscription.dispose();
    await ended;
  }

  async execute(id, ...args) {
    if (!this.#commands.has(id)) throw new Error(`The simulated editor has no command ${id}.`);
    return this.#commands.get(id)(...args);
  }

  #document(wanted) {
    if (wanted instanceof Uri) return this.documents.find(({ uri }) => uri === wanted);
    const uri = Uri.file(`Untitled-${this.documents.length + 1}`).with({ scheme: 'untitled' });
    this.documents.push({ uri, getText: () => wanted.content });
    return this.documents.at(-1);
  }

  #configuration(section) {
    const idOf = (key) => (section ? `${section}.${key}` : key);
    const { properties } = this.#editor.manifest.contributes.configuration;
    const settings = this.#editor.settings();
    return {
      get: (key, fallback) => settings[idOf(key)] ?? properties[idOf(key)]?.default ?? fallback,
      update: (key, value) => this.#editor.setSettings({ [idOf(key)]: value }),
    };
  }

  #statusBarItem() {
    const setShown = (isShown) => () => void (item.isShown = isShown);
    const item = { show: setShown(true), hide: setShown(false), dispose: setShown(false) };
    this.statusBarItems.push(item);
    return item;
  }
}
