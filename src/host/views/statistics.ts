import * as vscode from 'vscode';
import type { GameController } from '../../play/controller';
import { todayOf } from '../../play/dealing';
import type { Action } from '../../protocol/actions';
import { statisticsRequest, type StatisticsMessage, type StatisticsRequest } from '../../protocol/statistics';
import { statisticsOf } from '../../statistics/statistics';
import type { GameStore } from '../../store/store';
import { hostWords } from '../../text/host';
import { Panel, type PanelHost } from './panel';

export class StatisticsView implements vscode.Disposable {
  readonly panel: Panel<StatisticsRequest, StatisticsMessage>;
  private readonly focusListener: vscode.Disposable;

  constructor(
    host: PanelHost,
    private readonly controller: Pick<
      GameController,
      'state' | 'language' | 'catchUp' | 'onSnapshot' | 'setWallClock' | 'loadResults'
    >,
    private readonly store: Pick<GameStore, 'results' | 'resetStatistics'>,
    private readonly run: (action: Action) => Promise<void>,
  ) {
    this.panel = new Panel(host, {
      page: 'statistics',
      title: () => hostWords[controller.language].statisticsTitle,
      requests: statisticsRequest,
      onRequest: (request) => void this.receive(request),
    });
    let standing = '';
    controller.onSnapshot(({ board }, { session }) => {
      const before = standing;
      standing = [session?.record.id, session?.record.played, board.won].join();
      if (standing !== before) void this.refresh();
    });
    let wasFocused = vscode.window.state.focused;
    this.focusListener = vscode.window.onDidChangeWindowState(({ focused }) => {
      if (focused && !wasFocused) void this.refresh();
      wasFocused = focused;
    });
  }

  async refresh(): Promise<void> {
    const { controller, panel } = this;
    panel.retitle();
    if (!panel.isVisible) return;
    await controller.catchUp();
    try {
      const results = await this.store.results();
      const today = todayOf(controller.state);
      const statistics = statisticsOf(results, { currentId: controller.state.session?.record.id, today });
      panel.post({ type: 'statistics', language: controller.language, today, statistics });
    } catch {
      void vscode.window.showErrorMessage(hostWords[controller.language].cannotReadStatistics);
    }
  }

  async reset(): Promise<void> {
    const words = hostWords[this.controller.language];
    const options = { modal: true, detail: words.resetDetail };
    if (!(await vscode.window.showWarningMessage(words.resetQuestion, options, words.resetAnswer))) return;
    try {
      await this.store.resetStatistics();
    } catch {
      void vscode.window.showErrorMessage(words.cannotReset);
    }
    await this.controller.loadResults();
    await this.refresh();
  }

  dispose(): void {
    this.focusListener.dispose();
  }

  private async receive(request: StatisticsRequest): Promise<void> {
    if (request.type === 'clock') return this.controller.setWallClock(request.wallClock);
    if (request.type === 'ready') return this.refresh();
    if (request.type === 'reset') return this.reset();
    if (request.type === 'daily') return this.run({ name: 'openDaily', argument: request.deal });
    return this.run({ name: request.type === 'review' ? 'reviewSaved' : request.type, argument: request.id });
  }
}
