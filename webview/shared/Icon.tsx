import type { JSX } from 'preact';

/** A codicon. It is decoration: whatever holds it carries the name. */
export const Icon = ({ name }: { name: string }): JSX.Element => (
  <span class={`codicon codicon-${name}`} aria-hidden="true" />
);
