import type { JSX } from 'preact';
import type { IconName } from '../../src/protocol/icons';

/** The build fills this in with the text of each codicon's SVG file. */
declare const ICON_SVGS: Readonly<Record<IconName, string>>;

/** A codicon. It is decoration: whatever holds it carries the name. */
export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <span
    class={`codicon codicon-${name}`}
    aria-hidden="true"
    dangerouslySetInnerHTML={{ __html: ICON_SVGS[name] }}
  />
);
