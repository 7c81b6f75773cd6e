import type { JSX } from 'preact';
import type { IconName } from '../../src/protocol/icons';

/** The text of each codicon's SVG file. It has a script of its own, so that the package holds it once for all pages. */
declare const ICON_SVGS: Readonly<Record<IconName, string>>;

/** A codicon. It is decoration: whatever holds it carries the name. */
export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <span
    class={`codicon codicon-${name}`}
    aria-hidden="true"
    dangerouslySetInnerHTML={{ __html: ICON_SVGS[name] }}
  />
);
