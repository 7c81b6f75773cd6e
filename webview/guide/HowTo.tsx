import type { JSX } from 'preact';

/** Each entry is an aim, and then how to reach it. */
export const HowTo = ({ entries }: { entries: Readonly<Record<string, readonly string[]>> }): JSX.Element => (
  <dl class="how-to">
    {Object.values(entries).map(([aim, how]) => (
      <div>
        <dt>{aim}</dt>
        <dd>{how}</dd>
      </div>
    ))}
  </dl>
);
