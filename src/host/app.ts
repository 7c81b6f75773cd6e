import * as vscode from 'vscode';
import type { Command } from '../protocol/commands';
import type { Snapshot } from '../protocol/snapshot';
import { GameStore, type Notice } from '../store/store';
import { hostWords } from '../text/host';
import type { Language } from '../text/language';
import { COMMAND_TABLE } from './commands';
import { Config } from './config';
import { filesUnder } from './files';
import { GuidePanel } from './guide-panel';
import { Parlour, type Turn } from './play/parlour';
import type { StartWorker } from './play/solver-client';
import { StatisticsPanel } from './statistics-panel';
import { StatusBar } from './status-bar';
import { TablePanel } from './table-panel';

/** Joins the game to VS Code. It is made on first use, not on activation. */
export class App {
  readonly config = new Config(() => this.applySettings());
  readonly store: GameStore;
  readonly parlour: Parlour;
  readonly table: TablePanel;
  readonly statistics: StatisticsPanel;
  readonly guide: GuidePanel;
  private readonly statusBar = new StatusBar();
  /** Changes when the statistics may have. */
  private standing = '';

  constructor(
    readonly context: vscode.ExtensionContext,
    startWorker: StartWorker,
  ) {
    this.store = new GameStore(filesUnder(context.globalStorageUri), {
      onNotice: (notice) => this.tell(notice),
    });
    this.parlour = new Parlour({
      store: this.store,
      startWorker,
      settings: () => this.config.settings,
      publish: (snapshot) => this.publish(snapshot),
    });
    this.table = new TablePanel(this);
    this.statistics = new StatisticsPanel(this);
    this.guide = new GuidePanel(this);
    let wasFocused = vscode.window.state.focused;
    const focusListener = vscode.window.onDidChangeWindowState(({ focused }) => {
      this.table.updatePresence();
      if (focused && !wasFocused) void this.statistics.refresh();
      wasFocused = focused;
    });
    context.subscriptions.push(this.config, this.statusBar, focusListener);
  }

  get language(): Language {
    return this.config.settings.language;
  }

  async run(name: Command, argument?: unknown): Promise<void> {
    const { run, deals, asks, awayFromTable } = COMMAND_TABLE[name];
    if (awayFromTable) return void (await run(this, argument));
    await this.table.keyGates.claim();
    // A page that takes the focus as it loads would close the question.
    this.table.panel.show(asks);
    await this.parlour.inTurn(() => run(this, argument), { holds: deals, needsGame: !deals });
    if (asks) this.table.panel.show();
  }

  /** Brings the table forward, and does something there in its turn. */
  atTable(task: (parlour: Parlour) => unknown, turn?: Turn): Promise<void> {
    this.table.panel.show();
    return this.parlour.inTurn(() => task(this.parlour), turn);
  }

  async close(): Promise<void> {
    this.parlour.dispose();
    await this.store.flush();
    this.store.dispose();
  }

  private publish(snapshot: Snapshot): void {
    const { panel } = this.table;
    const { current } = this.parlour.table.session;
    panel.post({ type: 'snapshot', snapshot });
    this.statusBar.update(panel.isOpen ? current.game.position : undefined, this.language);
    const standing = [current.id, current.played, snapshot.board.won].join();
    if (standing !== this.standing) void this.statistics.refresh();
    this.standing = standing;
  }

  private applySettings(): void {
    this.parlour.table.redraw();
    this.guide.refresh();
    void this.statistics.refresh();
  }

  private tell(notice: Notice): void {
    const text = hostWords[this.language].storage[notice];
    if (notice === 'superseded') void this.parlour.catchUp();
    if (notice === 'savingAgain') void vscode.window.showInformationMessage(text);
    else void vscode.window.showWarningMessage(text);
  }
}
