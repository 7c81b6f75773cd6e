import { render } from 'preact';
import type { TableRequest } from '../../src/protocol/actions';
import type { TableMessage } from '../../src/protocol/snapshot';
import { connect } from '../shared/bridge';
import { reportClock } from '../shared/clock';
import '../shared/base.css';
import { guardClicks } from './input/clicks';
import { onKeyDown, onKeyUp, setPreview, toggleKeys } from './input/keys';
import { HostLink } from './input/link';
import { Scene } from './scene';
import { Table } from './Table';

let scene: Scene | undefined;

function draw(current: Scene): void {
  const page = document.documentElement;
  // Setting it, even to what it is, makes the browser restyle all the cards' shapes.
  if (page.lang !== current.language) page.lang = current.language;
  render(<Table scene={current} />, document.getElementById('root')!);
}

const link = new HostLink(
  connect<TableMessage, TableRequest>((message) => {
    if (message.type === 'snapshot') {
      if (scene) scene.receive(message.snapshot);
      else scene = new Scene(message.snapshot, link, draw);
      link.receive(message.snapshot, message.answered);
    } else if (message.type === 'toggle') {
      link.first(() =>
        message.overlay === 'keys' ? toggleKeys(scene!) : setPreview(scene!, !scene!.hand.previewing),
      );
    } else if (message.type === 'keyBack') link.takeKeyBack();
    else if (scene?.isCovered) scene.update({ popup: undefined });
  }),
);

const reportFocus = (): void => link.post({ type: 'focus', focused: document.hasFocus() });
window.addEventListener('focus', reportFocus);
window.addEventListener('blur', () => link.post({ type: 'focus', focused: false }));
document.addEventListener('keydown', (event) => scene?.layout && onKeyDown(scene, event));
document.addEventListener('keyup', onKeyUp);
guardClicks(link);
document.addEventListener('pointerdown', () => scene?.update({ steersByKeys: false }), true);
// A right click plays a card. VS Code shows its own menu unless the event is cancelled.
document.addEventListener('contextmenu', (event) => event.preventDefault());

// The editor's own Undo and Redo reach a webview only as these calls, and no event tells of them.
const execCommand = document.execCommand.bind(document);
document.execCommand = (name, ...rest) => {
  if (name !== 'undo' && name !== 'redo') return execCommand(name, ...rest);
  if (!scene?.isCovered) scene?.command(name);
  return true;
};

reportClock(link.post);
link.post({ type: 'ready' });
reportFocus();
