import '../shared/base.css';
import './guide.css';
import { render } from 'preact';
import type { GuideMessage, GuideRequest } from '../../src/protocol/guide';
import { connect } from '../shared/bridge';
import { Page } from './Page';

const post = connect<GuideMessage, GuideRequest>((options) => {
  if (options.type !== 'guide') return;
  document.documentElement.lang = options.language;
  render(<Page options={options} post={post} />, document.getElementById('root')!);
});

post({ type: 'ready' });
