import { Fragment, type JSX } from 'preact';
import type { Command } from '../../../src/protocol/commands';
import { tableWords, type MenuItem } from '../../../src/text/table';
import { Icon } from '../../shared/Icon';
import type { Scene } from '../scene';
import { Popup } from './Popup';

const GROUPS: readonly (readonly [command: MenuItem & Command, icon: string])[][] = [
  [
    ['dailyDeal', 'calendar'],
    ['chooseDifficulty', 'dashboard'],
    ['playDeal', 'symbol-numeric'],
    ['previousGame', 'arrow-left'],
  ],
  [
    ['nudge', 'target'],
    ['canIWin', 'question'],
    ['rewind', 'history'],
    ['watchSolution', 'play'],
    ['review', 'graph-line'],
  ],
  [
    ['copyGame', 'copy'],
    ['copyLink', 'link'],
    ['copyResult', 'export'],
    ['importClipboard', 'clippy'],
  ],
  [
    ['statistics', 'graph'],
    ['howToPlay', 'book'],
    ['showKeys', 'record-keys'],
    ['openSettings', 'gear'],
  ],
];

export function Menu({ scene }: { scene: Scene }): JSX.Element {
  const words = tableWords[scene.language];
  const run = (command: Command): void => {
    scene.update({ popup: undefined });
    scene.command(command);
  };
  return (
    <Popup scene={scene} kind="menu" role="menu" label={words.more} anchor="#menu-button">
      {GROUPS.map((group, i) => (
        <Fragment key={i}>
          {i > 0 && <hr />}
          {group.map(([command, icon]) => (
            <button key={command} role="menuitem" onClick={() => run(command)}>
              <Icon name={icon} />
              {words.menu[command]}
            </button>
          ))}
        </Fragment>
      ))}
    </Popup>
  );
}
