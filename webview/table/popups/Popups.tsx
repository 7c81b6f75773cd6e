import type { JSX } from 'preact';
import type { Scene } from '../scene';
import { Chooser } from './Chooser';
import { KeysHelp } from './KeysHelp';
import { Menu } from './Menu';
import { Ruler } from './Ruler';
import { TodayMenu } from './TodayMenu';
import './popups.css';

export function Popups({ scene }: { scene: Scene }): JSX.Element | null {
  const { popup } = scene.hand;
  switch (popup?.kind) {
    case 'menu':
      return popup.name === 'today' ? (
        <TodayMenu scene={scene} />
      ) : (
        <Menu key={popup.name} scene={scene} name={popup.name} />
      );
    case 'keys':
      return <KeysHelp scene={scene} />;
    case 'chooser':
      return <Chooser key={popup.from} scene={scene} from={popup.from} />;
    case 'ruler':
      return <Ruler key={popup.suit} scene={scene} suit={popup.suit} />;
    default:
      return null;
  }
}
