import { guideRequest, type GuideMessage, type GuideRequest } from '../protocol/guide';
import { hostWords } from '../text/host';
import type { App } from './app';
import { Panel } from './panel';

export class GuidePanel {
  readonly panel: Panel<GuideRequest, GuideMessage>;

  constructor(private readonly app: App) {
    this.panel = new Panel(app.context.extensionUri, {
      page: 'guide',
      title: () => hostWords[app.language].guideTitle,
      requests: guideRequest,
      onRequest: (request) => {
        if (request.type === 'ready') this.refresh();
        else if (request.type === 'lesson') void app.run('lesson', request.id);
        else void app.atTable(({ table }) => table.aside && table.show());
      },
    });
  }

  refresh(): void {
    const { language, fourColourDeck } = this.app.config.settings;
    this.panel.retitle();
    this.panel.post({ type: 'guide', language, fourColourDeck });
  }
}
