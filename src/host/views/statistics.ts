import * as vscode from 'vscode';
import type { GameController } from '../../play/controller';
import { dayAt, todayOf } from '../../play/player-date';
import { gameOf } from '../../play/session';
import type { Action, ClockReport } from '../../protocol/actions';
import { statisticsRequest, type StatisticsMessage, type StatisticsRequest } from '../../protocol/statistics';
import { Catalog } from '../../puzzles/catalog';
import { THEMES, type Theme } from '../../puzzles/puzzle';
import { attemptsIn } from '../../statistics/attempts';
import { daysPlayed, dayStreakOf } from '../../statistics/days';
import { puzzleProgressOf, solvedDailies } from '../../statistics/puzzles';
import { keptGamesOf, statisticsOf } from '../../statistics/statistics';
import { ROOM } from '../../store/saved-plays';
import type { Store } from '../../store/store';
import { hostWords } from '../../text/host';
import { themeName } from '../../text/ideas';
import type { Language } from '../../text/language';
import type { PageHost } from './page';
import { Panel } from './panel';

/** The page follows the game beside it, once play has paused for this long. */
const PAUSE_MS = 250;
/** Time for the request for a tab to leave a remote host. Long work on the figures would hold it back. */
const OPENING_MS = 20;

const themeNamesIn = (language: Language): Record<Theme, string> =>
  Object.fromEntries(THEMES.map((theme) => [theme, themeName(theme, language)])) as Record<Theme, string>;

export class StatisticsView implements vscode.Disposable {
  readonly panel: Panel<StatisticsRequest, StatisticsMessage>;
  private readonly focusListener: vscode.Disposable;
  private listsAll = false;
  private wasVisible = false;
  private refreshes = 0;
  /** The last that were sent since the page came into view. */
  private figures?: StatisticsMessage;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    host: PageHost,
    private readonly controller: Pick<
      GameController,
      'state' | 'language' | 'catchUp' | 'onSnapshot' | 'setClock' | 'loadResults' | 'loadCatalog'
    >,
    private readonly store: Pick<
      Store,
      'results' | 'keptGames' | 'holdings' | 'resetStatistics' | 'undoReset'
    >,
    private readonly run: (action: Action) => Promise<void>,
  ) {
    this.panel = new Panel(host, {
      page: 'statistics',
      title: () => hostWords[controller.language].statisticsTitle,
      requests: statisticsRequest,
      onRequest: (request) => void this.receive(request),
      onViewChange: () => this.followView(),
    });
    let standing: unknown[] = [];
    controller.onSnapshot((_, { session }) => {
      const { game, helped, rating, data } = session?.record ?? {};
      const latest = [game, helped, rating, data, session?.clockRunning];
      if (latest.every((part, at) => part === standing[at])) return;
      standing = latest;
      clearTimeout(this.timer);
      if (this.panel.isVisible) this.timer = setTimeout(() => void this.refresh(), PAUSE_MS);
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
    const refresh = ++this.refreshes;
    await controller.catchUp();
    try {
      const results = await this.store.results();
      const holdings = await this.store.holdings();
      const attempts = attemptsIn(results);
      const catalog = attempts.length > 0 ? await controller.loadCatalog() : new Catalog([]);
      const allGames = this.listsAll ? keptGamesOf(await this.store.keptGames(), results) : undefined;
      // A later one may have finished first.
      if (refresh !== this.refreshes) return;
      const today = todayOf(controller.state.clock);
      const statistics = statisticsOf(results, { currentId: gameOf(controller.state.session)?.id, today });
      this.figures = {
        type: 'statistics',
        language: controller.language,
        today,
        statistics,
        days: dayStreakOf(
          daysPlayed(results, attempts, (at) => dayAt(controller.state.clock, at)),
          today,
        ),
        puzzles: {
          ...puzzleProgressOf(attempts, catalog),
          dailies: solvedDailies(attempts, today),
          names: themeNamesIn(controller.language),
        },
        ...holdings,
        limits: ROOM,
        allGames,
      };
      panel.post(this.figures);
    } catch {
      void vscode.window.showErrorMessage(hostWords[controller.language].cannotReadStatistics);
    }
  }

  async reset(): Promise<void> {
    const words = hostWords[this.controller.language];
    const options = { modal: true, detail: words.resetDetail };
    // Enter takes the first answer. One marked as the way to close would be moved, and leave Reset first.
    const answers = [words.keepAnswer, words.resetAnswer];
    const answer = await vscode.window.showWarningMessage(words.resetQuestion, options, ...answers);
    if (answer === words.resetAnswer) await this.change(this.store.resetStatistics(), words.cannotReset);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.focusListener.dispose();
  }

  /** The figures are worked out while the editor loads the page, and the editor holds them until it has. */
  private followView(): void {
    if (!this.panel.isOpen) this.listsAll = false;
    if (this.panel.isVisible && !this.wasVisible) {
      this.figures = undefined;
      setTimeout(() => void this.refresh(), OPENING_MS);
    }
    this.wasVisible = this.panel.isVisible;
  }

  private followClock(report: ClockReport): void {
    const { controller, figures } = this;
    const isNewZone = report.timeZone !== controller.state.clock.timeZone;
    controller.setClock(report);
    if (figures && (isNewZone || figures.today !== todayOf(controller.state.clock))) void this.refresh();
  }

  private async change(work: Promise<void>, failure: string): Promise<void> {
    await work.catch(() => void vscode.window.showErrorMessage(failure));
    await this.controller.loadResults();
    await this.refresh();
  }

  private async receive(request: StatisticsRequest): Promise<void> {
    if (request.type === 'clock') return this.followClock(request);
    if (request.type === 'ready') return this.figures && this.panel.post(this.figures);
    if (request.type === 'list') {
      this.listsAll = request.all;
      return this.refresh();
    }
    if (request.type === 'undoReset')
      return this.change(
        this.store.undoReset(request.reset),
        hostWords[this.controller.language].cannotUndoReset,
      );
    if (request.type === 'reset') return this.reset();
    if (request.type === 'backUp' || request.type === 'restore') return this.run({ name: request.type });
    if (request.type === 'daily') return this.run({ name: 'openDaily', argument: request.deal });
    if (request.type === 'dailyPuzzle') return this.run({ name: 'dailyPuzzle', argument: request.date });
    if (request.type === 'replayPuzzle') return this.run({ name: 'replayPuzzle', argument: request.number });
    if (request.type === 'practise') return this.run({ name: 'puzzle', argument: request.theme });
    return this.run({ name: request.type === 'review' ? 'reviewSaved' : request.type, argument: request.id });
  }
}
