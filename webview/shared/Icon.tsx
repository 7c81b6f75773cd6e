import type { JSX } from 'preact';
import type { IconName } from '../../src/protocol/icons';

/** A codicon. It is decoration: whatever holds it carries the name. */
export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <span class={`codicon codicon-${name}`} aria-hidden="true" />
);
