import { Fragment, type ComponentChildren, type JSX } from 'preact';
import type { Action } from '../../../src/protocol/actions';
import type { Command } from '../../../src/protocol/commands';
import { LOCATIONS, LOCATION_ICONS, groupsOf, type MenuName } from '../../../src/protocol/menus';
import { tableWords } from '../../../src/text/table';
import { Icon } from '../../shared/Icon';
import type { Scene } from '../scene';
import { Popup } from './Popup';

interface MenuProps {
  readonly scene: Scene;
  readonly name: MenuName | 'today';
  readonly children: ComponentChildren;
}

export function MenuButton({ scene, name, detail, children }: MenuProps & { detail?: string }): JSX.Element {
  const { popup } = scene.hand;
  const isOpen = popup?.kind === 'menu' && popup.name === name;
  const label = detail ?? tableWords[scene.language].menuName[name];
  return (
    <button
      id={`${name}-menu-button`}
      aria-label={label}
      title={label}
      aria-haspopup="menu"
      aria-expanded={isOpen}
      onClick={() => scene.update({ popup: isOpen ? undefined : { kind: 'menu', name } })}
    >
      {children}
    </button>
  );
}

export const MenuPopup = ({ scene, name, children }: MenuProps): JSX.Element => (
  <Popup
    scene={scene}
    kind="menu"
    role="menu"
    label={tableWords[scene.language].menuName[name]}
    anchor={`#${name}-menu-button`}
  >
    {children}
  </Popup>
);

interface ItemProps extends Omit<MenuProps, 'name'> {
  readonly action: Action;
  /** Only for a switch, or for one of several choices. */
  readonly isChecked?: boolean;
  readonly isChoice?: boolean;
}

export function MenuItem({ scene, action, isChecked, isChoice, children }: ItemProps): JSX.Element {
  const run = (): void => {
    scene.update({ popup: undefined });
    scene.act(action);
  };
  const role = isChoice ? 'menuitemradio' : isChecked === undefined ? 'menuitem' : 'menuitemcheckbox';
  return (
    <button role={role} aria-checked={isChecked} onClick={run}>
      {children}
      {isChecked && <Icon name="check" />}
    </button>
  );
}

const Locations = ({ scene }: { scene: Scene }): JSX.Element => (
  <>
    <hr />
    {LOCATIONS.map((location) => (
      <MenuItem
        scene={scene}
        action={{ name: 'moveTable', argument: location }}
        isChoice
        isChecked={location === scene.snapshot.options.location}
      >
        <Icon name={LOCATION_ICONS[location]} />
        {tableWords[scene.language].location[location]}
      </MenuItem>
    ))}
  </>
);

export function Menu({ scene, name }: { scene: Scene; name: MenuName }): JSX.Element {
  const { idle, options } = scene.snapshot;
  const switches: Partial<Record<Command, boolean>> = {
    toggleCoach: options.coach,
    toggleClock: options.showClock,
  };
  return (
    <MenuPopup scene={scene} name={name}>
      {groupsOf(name, idle).map((group, i) => (
        <Fragment key={i}>
          {i > 0 && <hr />}
          {group.map(([command, icon]) => (
            <MenuItem
              key={command}
              scene={scene}
              action={{ name: command } as Action}
              isChecked={switches[command]}
            >
              <Icon name={icon} />
              {tableWords[scene.language].menu[command]}
            </MenuItem>
          ))}
        </Fragment>
      ))}
      {name === 'more' && <Locations scene={scene} />}
    </MenuPopup>
  );
}
