import type { JSX } from 'preact';
import type { Button, Message, Prompt } from '../../../src/protocol/snapshot';
import { classes } from '../../shared/classes';
import { Icon } from '../../shared/Icon';
import { Sentence } from '../../shared/Sentence';
import type { Scene } from '../scene';

export function BarButton({ scene, button }: { scene: Scene; button: Button }): JSX.Element {
  const { label, primary, icon, action } = button;
  const onClick = (): void => scene.press(button);
  return icon ? (
    <button aria-label={label} title={label} data-action={action.name} onClick={onClick}>
      <Icon name={icon} />
    </button>
  ) : (
    <button class={primary ? 'primary' : 'secondary'} data-action={action.name} onClick={onClick}>
      {label}
    </button>
  );
}

interface RowProps extends Partial<Pick<Prompt, 'buttons' | 'layout' | 'counter'>> {
  readonly scene: Scene;
  readonly messages: readonly Message[];
}

/** Up to two lines, and the buttons that go with them. */
export const Row = ({ scene, messages, buttons, layout, counter }: RowProps): JSX.Element => (
  <div class={classes('bar-row', layout)}>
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
    {buttons && (
      <div class="buttons">
        {counter && <span class="to-go">{counter}</span>}
        {buttons.map((button) => (
          // A lesson's way on and its Skip share an action, and the focus must not pass from one to the other.
          <BarButton key={`${button.action.name} ${button.primary}`} scene={scene} button={button} />
        ))}
      </div>
    )}
  </div>
);
