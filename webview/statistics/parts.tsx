import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { IconName } from '../../src/protocol/icons';
import type { Outcome } from '../../src/statistics/outcome';
import { Icon } from '../shared/Icon';
import { useKept } from '../shared/kept';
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

type FoldProps = Pick<PanelProps, 'title' | 'kind' | 'children'> & { readonly beginsOpen?: boolean };

/** What few players come for stays folded, and is not drawn, until it is asked for. */
export function Fold({ title, kind, beginsOpen = false, children }: FoldProps): JSX.Element {
  const [isOpen, setOpen] = useKept(kind, beginsOpen);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="stack">{children}</div>}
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
