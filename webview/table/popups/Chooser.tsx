import type { JSX } from 'preact';
import type { TwoPlaces } from '../../../src/coach/checks';
import { FANS, buildsUp, type Pile } from '../../../src/engine/piles';
import { coachWords, describeOutcome } from '../../../src/text/coach';
import { Icon } from '../../shared/Icon';
import { Sentence } from '../../shared/Sentence';
import { putDown } from '../input/gestures';
import { boxOf, grown } from '../layout/clearing';
import { topSpot } from '../layout/layout';
import type { Scene } from '../scene';
import { placeClear } from './placeClear';
import { Popup } from './Popup';

/** What the choice depends on: the card's fan, both foundations, and the fans of the cards that may follow. */
function pilesAtStake({ board }: Scene, { fan, choices }: TwoPlaces): Pile[] {
  const cards = choices.flatMap(({ follows, afterTransfer }) => [...follows, afterTransfer]);
  const fans = FANS.filter((other) => board.piles[other].cards.some((card) => cards.includes(card)));
  return [fan, ...choices.map(({ to }) => to), ...fans];
}

/** Beside the piles at stake or, where they leave no room, as a strip over the bar. */
function placeChooser(popup: HTMLElement, scene: Scene, fact: TwoPlaces): true {
  const layout = scene.layout!;
  // The card in hand is drawn a little out of its fan, and the foundations are ringed.
  const margin = Math.max(2, layout.card.height * 0.09);
  const keep = pilesAtStake(scene, fact).map((pile) => grown(boxOf(layout, pile), margin));
  popup.style.setProperty('--bar-height', `${document.querySelector<HTMLElement>('.bar')!.offsetHeight}px`);
  popup.classList.remove('strip');
  popup.classList.toggle('strip', !placeClear(popup, layout, topSpot(layout, fact.fan), keep));
  return true;
}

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
      placeBy={(popup) => placeChooser(popup, scene, fact)}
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
