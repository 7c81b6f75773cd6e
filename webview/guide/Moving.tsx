import type { JSX } from 'preact';
import type { GuideWords } from '../../src/text/guide';
import { HowTo } from './HowTo';

const keysOf = ({ keys, space }: GuideWords): [keys: string[], action: string][] => [
  [['←', '↑', '↓', '→'], keys.arrows],
  [[space], keys.lift],
  [['E'], keys.run],
  [['D'], keys.chain],
  [['R'], keys.rotate],
  [['P'], keys.preview],
  [['U'], keys.undo],
  [['H'], keys.hint],
  [['C'], keys.coach],
  [['?'], keys.all],
];

export const Moving = ({ words }: { words: GuideWords }): JSX.Element => (
  <section>
    <h2>{words.movingTitle}</h2>
    <div class="moving">
      <HowTo entries={Object.values(words.gestures)} />
      <dl class="keys stage">
        {keysOf(words).map(([keys, action]) => (
          <>
            <dt>
              {keys.map((key) => (
                <kbd>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </>
        ))}
      </dl>
    </div>
  </section>
);
