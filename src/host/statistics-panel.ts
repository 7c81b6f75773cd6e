import * as vscode from 'vscode';
import { dailyDealNumber } from '../engine/deal';
import { statisticsRequest, type StatisticsMessage, type StatisticsRequest } from '../protocol/statistics';
import { statisticsOf } from '../statistics/statistics';
import { dealWords } from '../text/deals';
import { hostWords } from '../text/host';
import type { App } from './app';
import { Panel } from './panel';
import { replayOf } from '../play/records';
import { startReview } from './play/review';

export class StatisticsPanel {
  readonly panel: Panel<StatisticsRequest, StatisticsMessage>;

  constructor(private readonly app: App) {
    this.panel = new Panel(app.context.extensionUri, {
      page: 'statistics',
      title: () => hostWords[app.language].statisticsTitle,
      requests: statisticsRequest,
      onRequest: (request) => void this.receive(request),
    });
  }

  async refresh(): Promise<void> {
    const { app, panel } = this;
    panel.retitle();
    if (!panel.isVisible) return;
    await app.parlour.catchUp();
    const { session } = app.parlour.table;
    try {
      const statistics = statisticsOf(await app.store.results(), session.state?.record.id);
      panel.post({
        type: 'statistics',
        language: app.language,
        today: dailyDealNumber(new Date()),
        statistics,
      });
    } catch {
      void vscode.window.showErrorMessage(hostWords[app.language].cannotReadStatistics);
    }
  }

  async reset(): Promise<void> {
    const words = hostWords[this.app.language];
    const options = { modal: true, detail: words.resetDetail };
    if (!(await vscode.window.showWarningMessage(words.resetQuestion, options, words.resetAnswer))) return;
    try {
      await this.app.store.resetStatistics();
    } catch {
      void vscode.window.showErrorMessage(words.cannotReset);
    }
    await this.refresh();
  }

  private async receive(request: StatisticsRequest): Promise<void> {
    const { app } = this;
    if (request.type === 'ready') return this.refresh();
    if (request.type === 'reset') return this.reset();
    if (request.type === 'daily') {
      return app.atTable(({ dealer }) => dealer.daily(request.deal), { holds: true, needsGame: false });
    }
    await app.atTable(async ({ table, dealer, oracle }) => {
      const opened = await table.session.open(request.id);
      if (!opened) table.say('refusal', dealWords[app.language].gone);
      else if (request.type === 'review') await startReview(table, oracle, opened.record, opened.base);
      else if (request.type === 'resume') dealer.put(opened.record, opened.base);
      else dealer.put(replayOf(opened.record));
    });
  }
}
