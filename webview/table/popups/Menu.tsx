import { Fragment, type JSX } from 'preact';
import type { Command } from '../../../src/protocol/commands';
import type { IconName } from '../../../src/protocol/icons';
import { groupsOf, type MenuName } from '../../../src/protocol/menus';
import { tableWords } from '../../../src/text/table';
import { Icon } from '../../shared/Icon';
import type { Scene } from '../scene';
import { Popup } from './Popup';

interface MenuProps {
  readonly scene: Scene;
  readonly name: MenuName;
}

export function MenuButton({ scene, name, icon }: MenuProps & { icon: IconName }): JSX.Element {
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

export function Menu({ scene, name }: MenuProps): JSX.Element {
  const words = tableWords[scene.language];
  const { idle, options } = scene.snapshot;
  const switches: Partial<Record<Command, boolean>> = {
    toggleCoach: options.coach,
    toggleClock: options.showClock,
  };
  const run = (command: Command): void => {
    scene.update({ popup: undefined });
    scene.command(command);
  };
  return (
    <Popup scene={scene} kind="menu" role="menu" label={words.menuName[name]} anchor={`#${name}-menu-button`}>
      {groupsOf(name, idle).map((group, i) => (
        <Fragment key={i}>
          {i > 0 && <hr />}
          {group.map(([command, icon]) => (
            <button
              key={command}
              role={command in switches ? 'menuitemcheckbox' : 'menuitem'}
              aria-checked={switches[command]}
              onClick={() => run(command)}
            >
              <Icon name={icon} />
              {words.menu[command]}
              {switches[command] && <Icon name="check" />}
            </button>
          ))}
        </Fragment>
      ))}
    </Popup>
  );
}
