import { render } from 'preact';
import type { StatisticsMessage, StatisticsRequest } from '../../src/protocol/statistics';
import { statisticsWords } from '../../src/text/statistics';
import '../shared/base.css';
import { connect } from '../shared/bridge';
import { reportClock } from '../shared/clock';
import { Page } from './Page';
import { PageContext } from './context';

const post = connect<StatisticsMessage, StatisticsRequest>((message) => {
  const { type, language, today } = message;
  if (type !== 'statistics') return;
  document.documentElement.lang = language;
  render(
    <PageContext.Provider value={{ words: statisticsWords[language], today, post }}>
      <Page {...message} />
    </PageContext.Provider>,
    document.getElementById('root')!,
  );
});

reportClock(post);
post({ type: 'ready' });
