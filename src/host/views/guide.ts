import type { Action } from '../../protocol/actions';
import { guideRequest, type GuideMessage, type GuideRequest } from '../../protocol/guide';
import type { Options } from '../../protocol/snapshot';
import { hostWords } from '../../text/host';
import type { PageHost } from './page';
import { Panel } from './panel';

export class GuideView {
  readonly panel: Panel<GuideRequest, GuideMessage>;

  constructor(
    host: PageHost,
    private readonly options: () => Options,
    run: (action: Action) => Promise<void>,
  ) {
    this.panel = new Panel(host, {
      page: 'guide',
      title: () => hostWords[options().language].guideTitle,
      requests: guideRequest,
      onRequest: (request) => {
        if (request.type === 'ready') this.refresh();
        else if (request.type === 'lesson') void run({ name: 'lesson', argument: request.id });
        else void run({ name: 'backToGame' });
      },
    });
  }

  refresh(): void {
    const { language, fourColourDeck } = this.options();
    this.panel.retitle();
    this.panel.post({ type: 'guide', language, fourColourDeck });
  }
}
