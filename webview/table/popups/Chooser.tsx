import type { JSX } from 'preact';
import { buildsUp, type Pile } from '../../../src/engine/piles';
import { coachWords, describeOutcome } from '../../../src/text/coach';
import { Icon } from '../../shared/Icon';
import { Sentence } from '../../shared/Sentence';
import { putDown } from '../input/gestures';
import type { Scene } from '../scene';
import { Popup } from './Popup';

/** Both foundations take the card: the player chooses, knowing what follows each. */
export function Chooser({ scene, from }: { scene: Scene; from: Pile }): JSX.Element {
  const { language } = scene;
  const words = coachWords[language];
  const fact = scene.board.checks.twoPlaces.find(({ fan }) => fan === from)!;
  const choose = (to: Pile): void => {
    scene.update({ popup: undefined });
    scene.link.inTurn(() => putDown(scene, from, to));
  };
  return (
    <Popup
      scene={scene}
      kind="chooser"
      role="menu"
      label={words.chooseFoundation}
      anchor={`[data-pile="${from}"] .last`}
    >
      {fact.choices.map((choice) => (
        <button key={choice.to} role="menuitem" onClick={() => choose(choice.to)}>
          <Icon name={buildsUp(choice.to) ? 'arrow-up' : 'arrow-down'} />
          <span>
            <strong>{buildsUp(choice.to) ? words.up : words.down}</strong>
            {!scene.snapshot.hidesOutcomes && (
              <Sentence text={describeOutcome(fact, choice, language)} language={language} />
            )}
          </span>
        </button>
      ))}
    </Popup>
  );
}
