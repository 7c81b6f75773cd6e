import type { JSX } from 'preact';
import { workWords } from '../../src/text/work';
import { Icon } from '../shared/Icon';
import type { Scene } from './scene';
import './work.css';

const ICONS = { passed: 'pass-filled', failed: 'error', ended: 'info' } as const;

/** Its room is always kept, so that nothing moves when work starts. */
export function WorkSign({ scene }: { scene: Scene }): JSX.Element {
  const words = workWords[scene.language];
  const names = scene.snapshot.work?.running.map(({ name }) => name ?? words.aCommand) ?? [];
  if (names.length === 0) return <span class="work-sign" />;
  const label = words.running(names);
  return (
    <span class="work-sign" role="img" aria-label={label} title={label}>
      <Icon name="tools" />
    </span>
  );
}

/** It lies over the deal's facts, so it covers no card and moves none. */
export function WorkNotice({ scene }: { scene: Scene }): JSX.Element | undefined {
  const { ended } = scene.snapshot.work ?? {};
  if (!ended) return undefined;
  const words = workWords[scene.language];
  const name = ended.name ?? words.aCommand;
  return (
    <div key={ended.id} class={`work-notice ${ended.outcome}`}>
      <p title={name}>
        <Icon name={ICONS[ended.outcome]} />
        <bdi>{name}</bdi> {words.outcome[ended.outcome]}
      </p>
      <button onClick={() => scene.act({ name: 'showOutput' })}>{words.showOutput}</button>
    </div>
  );
}
