import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../shared/classes';
import { Icon } from '../../shared/Icon';
import { Sentence } from '../../shared/Sentence';
import type { Scene } from '../scene';

export interface Message {
  readonly icon: string;
  readonly text: string;
  readonly tone?: string;
}

interface RowProps {
  readonly scene: Scene;
  readonly messages: readonly Message[];
  /** Buttons that are `pinned` stay put while the words change. `crowded` ones go under them in a narrow panel. */
  readonly buttons?: 'pinned' | 'crowded';
  readonly children?: ComponentChildren;
}

/** Up to two lines, and the buttons that go with them. */
export const Row = ({ scene, messages, buttons, children }: RowProps): JSX.Element => (
  <div class={classes('bar-row', buttons)}>
    <div class="messages">
      {messages.map(({ icon, text, tone }) => (
        <p key={text} class={classes('message', tone)}>
          <Icon name={icon} />
          <span>
            <Sentence text={text} language={scene.language} />
          </span>
        </p>
      ))}
    </div>
    {children && <div class="buttons">{children}</div>}
  </div>
);

interface ActionProps {
  readonly label: string;
  readonly onClick: () => void;
  readonly primary?: boolean;
  /** Shown in place of the label. */
  readonly icon?: string;
}

export const Action = ({ label, onClick, primary, icon }: ActionProps): JSX.Element =>
  icon ? (
    <button aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  ) : (
    <button class={primary ? 'primary' : 'secondary'} onClick={onClick}>
      {label}
    </button>
  );
