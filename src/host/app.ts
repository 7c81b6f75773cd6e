import * as vscode from 'vscode';
import type { StartWorker } from '../play/analysis/solver-client';
import { GameController } from '../play/controller';
import type { Settings } from '../play/state';
import type { Action, Request } from '../protocol/actions';
import { Store, type Files, type Notice } from '../store/store';
import { hostWords } from '../text/host';
import { sharingWords } from '../text/sharing';
import { backUp, restore } from './backup';
import { editorActions } from './commands';
import { FileDialogs } from './file-dialogs';
import { storageAt } from './files';
import { decodeText } from '../notation/decode';
import { parseLink, parsePuzzleLink } from '../notation/link';
import { EditorSettings } from './settings';
import { GuideView } from './views/guide';
import { followInPalette } from './views/palette';
import { StatisticsView } from './views/statistics';
import { StatusBar } from './views/status-bar';
import { TableView } from './views/table';
import { WorkWatcher } from './work/watcher';

const NOTE_COUNTS = 'noteCounts';

/** What Node and a web worker each do in their own way. */
export interface Platform {
  readonly startWorker: StartWorker;
  /** Node 18 has no global `crypto`. */
  readonly randomUUID: () => string;
  /** The files in a folder of this machine, where the platform can reach them itself. */
  readonly filesInFolder?: (path: string) => Files;
  /** Where a backup is proposed, and an export while no folder is open. */
  readonly homeFolder?: string;
}

/** Joins the game to VS Code, and hands each part what it needs. It is made on first use, not on activation. */
export class App {
  readonly table: TableView;
  readonly statistics: StatisticsView;
  readonly guide: GuideView;
  private readonly settings = new EditorSettings((settings) => this.apply(settings));
  private readonly store: Store;
  private readonly controller: GameController;
  private readonly work: WorkWatcher;

  constructor(
    context: vscode.ExtensionContext,
    { startWorker, randomUUID, filesInFolder, homeFolder }: Platform,
  ) {
    const host = { extensionUri: context.extensionUri, randomUUID };
    const run = (action: Action): Promise<void> => this.run(action);
    this.store = new Store(storageAt(context.globalStorageUri, filesInFolder), {
      onNotice: (notice) => this.tell(notice),
    });
    const dialogs = new FileDialogs(() => this.settings.current.language, homeFolder);
    this.controller = new GameController({
      store: this.store,
      startWorker,
      settings: this.settings.current,
      noteCounts: {
        get: () => context.globalState.get(NOTE_COUNTS, {}),
        set: (counts) => void context.globalState.update(NOTE_COUNTS, counts),
      },
      readPuzzles: async () => {
        const file = vscode.Uri.joinPath(context.extensionUri, 'dist', 'puzzles.json');
        return JSON.parse(decodeText(await vscode.workspace.fs.readFile(file)));
      },
      actions: editorActions({
        extensionId: context.extension.id,
        dialogs,
        run,
        settings: this.settings,
        toggleTable: (by) => this.table.toggle(by),
        ask: (question) => this.table.ask(question),
        showOutput: () => this.work.showOutput(),
        toggleOverlay: (overlay) => this.table.link.toggle(overlay),
        show: (page) => this[page].panel.show(),
        resetStatistics: () => this.statistics.reset(),
        backUp: (target) => backUp(this.controller, this.store, dialogs, target),
        restore: async (source) => {
          await restore(this.controller, this.store, dialogs, source);
          await this.statistics.refresh();
        },
      }),
    });
    this.table = new TableView(host, this.controller);
    this.statistics = new StatisticsView(host, this.controller, this.store, run);
    this.guide = new GuideView(host, () => this.settings.current, run);
    this.work = new WorkWatcher(this.controller, (hasKeyboard) => this.table.hide(hasKeyboard));
    followInPalette(this.controller);
    context.subscriptions.push(
      this.settings,
      this.table,
      this.statistics,
      this.work,
      new StatusBar(this.controller),
    );
  }

  /** A command may have come from a key pressed on the table. */
  command(action: Request): Promise<void> {
    return this.table.link.command(action, (admitted) => this.run(admitted));
  }

  /** For an action from outside the table's page: it brings the table forward first. */
  async run(action: Request): Promise<void> {
    const { controller, table } = this;
    const { awayFromTable, showsPrompt } = controller.specOf(action.name);
    if (awayFromTable) return controller.dispatch(action);
    if (action.name !== 'showKeys') table.link.uncover();
    table.show(showsPrompt);
    await controller.dispatch(action);
  }

  async openLink({ path, query }: vscode.Uri): Promise<void> {
    const link = parseLink(path, query);
    const puzzle = parsePuzzleLink(path);
    if (link) await this.run({ name: 'openDeal', argument: link });
    else if (puzzle) await this.run({ name: 'puzzle', argument: puzzle });
    else void vscode.window.showErrorMessage(sharingWords[this.controller.language].badLink);
  }

  async close(): Promise<void> {
    await this.controller.close();
    this.store.dispose();
  }

  private apply(settings: Settings): void {
    this.controller.setSettings(settings);
    void this.table.moveTo(settings.location);
    this.guide.refresh();
    void this.statistics.refresh();
  }

  private tell(notice: Notice): void {
    const text = hostWords[this.settings.current.language].storage[notice];
    if (notice === 'superseded' || notice === 'savingAgain') void this.controller.catchUp();
    if (notice === 'savingAgain') void vscode.window.showInformationMessage(text);
    else void vscode.window.showWarningMessage(text);
  }
}
