import { Fragment, type JSX } from 'preact';
import type { Command } from '../../../src/protocol/commands';
import type { IconName } from '../../../src/protocol/icons';
import { tableWords, type MenuItem } from '../../../src/text/table';
import { Icon } from '../../shared/Icon';
import type { MenuName, Scene } from '../scene';
import { Popup } from './Popup';

type Group = readonly (readonly [command: MenuItem & Command, icon: IconName])[];

/** Copying and importing games are left to the palette. */
const MENUS: Readonly<Record<MenuName, readonly Group[]>> = {
  deals: [
    [
      ['dailyDeal', 'calendar'],
      ['chooseDifficulty', 'dashboard'],
      ['playDeal', 'symbol-numeric'],
    ],
    [
      ['puzzle', 'target'],
      ['dailyPuzzle', 'calendar'],
      ['choosePuzzle', 'symbol-numeric'],
    ],
    [['previousGame', 'arrow-left']],
  ],
  more: [
    [
      ['nudge', 'target'],
      ['canIWin', 'question'],
      ['rewind', 'history'],
      ['watchSolution', 'play'],
      ['review', 'graph-line'],
    ],
    [
      ['statistics', 'graph'],
      ['howToPlay', 'book'],
      ['showKeys', 'record-keys'],
      ['openSettings', 'gear'],
    ],
  ],
};

export function MenuButton({
  scene,
  name,
  icon,
}: {
  scene: Scene;
  name: MenuName;
  icon: IconName;
}): JSX.Element {
  const { popup } = scene.hand;
  const isOpen = popup?.kind === 'menu' && popup.name === name;
  const label = tableWords[scene.language].menuName[name];
  return (
    <button
      id={`${name}-menu-button`}
      aria-label={label}
      title={label}
      aria-haspopup="menu"
      aria-expanded={isOpen}
      onClick={() => scene.update({ popup: isOpen ? undefined : { kind: 'menu', name } })}
    >
      <Icon name={icon} />
    </button>
  );
}

export function Menu({ scene, name }: { scene: Scene; name: MenuName }): JSX.Element {
  const words = tableWords[scene.language];
  const run = (command: Command): void => {
    scene.update({ popup: undefined });
    scene.command(command);
  };
  return (
    <Popup scene={scene} kind="menu" role="menu" label={words.menuName[name]} anchor={`#${name}-menu-button`}>
      {MENUS[name].map((group, i) => (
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
