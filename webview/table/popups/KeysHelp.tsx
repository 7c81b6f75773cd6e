import type { JSX } from 'preact';
import { keyWords, type KeyName } from '../../../src/text/keys';
import { Icon } from '../../shared/Icon';
import { PAGE_KEYS } from '../input/keys';
import type { Scene } from '../scene';
import { Popup } from './Popup';

type Row = readonly [name: KeyName, keys: readonly string[]];

const MOD = navigator.userAgent.includes('Macintosh') ? 'Cmd' : 'Ctrl';

/** The defaults in the manifest. VS Code does not tell an extension what they are rebound to. */
const BINDINGS: readonly Row[] = [
  ['rotate', ['R']],
  ['previewRotation', ['P']],
  ['undo', ['U', `${MOD}+Z`]],
  ['redo', [`${MOD}+Shift+Z`]],
  ['hint', ['H']],
  ['nudge', ['G']],
  ['toggleCoach', ['C']],
  ['playMove', ['M']],
  ['finish', ['Shift+F']],
  ['newDeal', ['N']],
  ['toggle', [`${MOD}+Shift+9`]],
];

export function KeysHelp({ scene }: { scene: Scene }): JSX.Element {
  const words = keyWords[scene.language];
  const caps: Record<string, string> = {
    ' ': words.space,
    Enter: words.enter,
    Escape: 'Esc',
    ArrowLeft: '←',
    ArrowRight: '→',
    ArrowUp: '↑',
    ArrowDown: '↓',
  };
  const pageRows = PAGE_KEYS.map(({ name, keys }): Row => [
    name,
    keys.map((key) => caps[key] ?? key.toUpperCase()),
  ]);
  const capOf = (key: string): string => key.replace('Shift', words.shift);
  const list = (rows: readonly Row[]): JSX.Element => (
    <dl>
      {rows.map(([name, keys]) => (
        <div key={name}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{capOf(key)}</kbd>
            ))}
          </dt>
          <dd>{words.does[name]}</dd>
        </div>
      ))}
    </dl>
  );
  // The focus can reach only the Close button, so the dialog reads its lists out itself.
  const description = [...pageRows, ...BINDINGS]
    .map(([name, keys]) => `${keys.map(capOf).join(', ')}: ${words.does[name]}.`)
    .join(' ');
  return (
    <Popup scene={scene} kind="keys" role="dialog" label={words.title} description={description}>
      <h2>{words.title}</h2>
      <button class="close" aria-label={words.close} onClick={() => scene.update({ popup: undefined })}>
        <Icon name="close" />
      </button>
      <div role="group" aria-labelledby="fixed-keys">
        <h3 id="fixed-keys">{words.fixed}</h3>
        {list(pageRows)}
      </div>
      <div role="group" aria-labelledby="bound-keys">
        <h3 id="bound-keys">{words.bound}</h3>
        {list(BINDINGS)}
        <p>{words.rebind}</p>
      </div>
      <div class="mouse" role="group" aria-labelledby="mouse-moves">
        <h3 id="mouse-moves">{words.mouse.title}</h3>
        <p>{words.mouse.card}</p>
        <p>{words.mouse.run}</p>
        <p>{words.mouse.chain}</p>
      </div>
    </Popup>
  );
}
