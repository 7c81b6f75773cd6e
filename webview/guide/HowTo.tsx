import type { JSX } from 'preact';

/** Each entry is an aim, and then how to reach it. */
export const HowTo = ({ entries }: { entries: readonly (readonly string[])[] }): JSX.Element => (
  <dl class="how-to">
    {entries.map(([aim, how]) => (
      <div>
        <dt>{aim}</dt>
        <dd>{how}</dd>
      </div>
    ))}
  </dl>
);
