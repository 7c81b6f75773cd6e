import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { IconName } from '../../src/protocol/icons';
import type { Outcome } from '../../src/statistics/outcome';
import { Icon } from '../shared/Icon';
import { usePage } from './context';

interface PanelProps {
  readonly title: string;
  readonly kind: string;
  /** Shown opposite the title. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Panel({ title, kind, aside, children }: PanelProps): JSX.Element {
  const id = useId();
  return (
    <section class={`panel ${kind}`} aria-labelledby={id}>
      <div class="panel-head">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

type FoldProps = Pick<PanelProps, 'title' | 'children'> & { readonly beginsOpen?: boolean };

/** What few players come for stays folded, and is not drawn, until it is asked for. */
export function Fold({ title, beginsOpen, children }: FoldProps): JSX.Element {
  const [open] = useState(beginsOpen);
  const [isDrawn, setDrawn] = useState(beginsOpen);
  return (
    <details open={open} onToggle={() => setDrawn(true)}>
      <summary>{title}</summary>
      {isDrawn && <div class="stack">{children}</div>}
    </details>
  );
}

/** A figure, or a dash where there is none yet. */
export function Figure({
  value,
  format,
}: {
  value?: number;
  format: (value: number) => string;
}): JSX.Element {
  const { words } = usePage();
  if (value !== undefined) return <>{format(value)}</>;
  return (
    <span role="img" aria-label={words.none}>
      –
    </span>
  );
}

/** Decoration: the figure always stands beside it. */
export const Meter = ({ share }: { share: number }): JSX.Element => (
  <span class="meter" aria-hidden="true">
    {share > 0 && <span style={{ width: `${share * 100}%` }} />}
  </span>
);

const OUTCOME_ICONS: Readonly<Record<Outcome, IconName>> = {
  won: 'pass-filled',
  helped: 'lightbulb',
  practice: 'pass',
  unfinished: 'debug-pause',
};

export const OutcomeIcon = ({ outcome }: { outcome: Outcome }): JSX.Element => (
  <span class={`outcome ${outcome}`}>
    <Icon name={OUTCOME_ICONS[outcome]} />
  </span>
);
