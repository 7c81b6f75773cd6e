import { dequal } from 'dequal/lite';
import { Component, type JSX } from 'preact';
import { isFan } from '../../../src/engine/piles';
import { names, spoken } from '../../../src/text/names';
import { pileWords } from '../../../src/text/piles';
import { boundsOf, outlineOf } from '../layout/geometry';
import type { Scene } from '../scene';
import { CardView } from './CardView';
import { FanMarks, FoundationMarks, TopMarks } from './Marks';
import type { PileLook } from './pile-look';
import { placeAt, px } from './place';

interface Props {
  /** Only for events: what is drawn comes from the look. */
  readonly scene: Scene;
  readonly look: PileLook;
}

function labelOf({ pile, language, cards: looks, needs, run, isHeld, isTarget }: PileLook): string {
  const words = pileWords[language];
  const cards = looks.map(({ card }) => card);
  const needed = looks.filter(({ isNeeded }) => isNeeded).map(({ card }) => card);
  const parts = [
    isFan(pile) ? words.fan(pile, cards) : words.foundation(pile, cards, needs),
    run > 1 && words.run(run),
    needed.length > 0 && words.holdsNeeded(needed),
    isHeld && words.inHand,
    isTarget && words.takesHeld,
  ];
  return spoken(parts.filter(Boolean).join(', '), names[language]);
}

/** It does not wait for the focus, since a screen reader repeats a description that changes under it. */
function descriptionOf({ introduction, anchors, language }: PileLook): string | undefined {
  if (introduction !== undefined) return spoken(introduction, names[language]);
  return anchors === undefined ? undefined : pileWords[language].anchors(anchors);
}

/**
 * A pile makes no stacking context, so that a card in flight can pass over every other pile. All that is drawn
 * in it is hidden from screen readers: Orca falls seconds behind, and drops news, when a hundred cards move.
 */
export class PileView extends Component<Props> {
  /** A move changes few of the piles, and the others are not drawn again. */
  override shouldComponentUpdate({ look }: Props): boolean {
    return !dequal(look, this.props.look);
  }

  override render({ scene, look }: Props): JSX.Element {
    const { pile, cards } = look;
    const outline = outlineOf(look.place, look.metrics);
    const box = boundsOf(outline);
    const parts = { look, origin: box };
    return (
      <div
        class={look.state}
        style={{ left: px(box.x), top: px(box.y), width: px(box.width), height: px(box.height) }}
        data-pile={pile}
        hidden={!look.isShown}
        role="button"
        tabIndex={look.isCursor ? 0 : -1}
        aria-label={labelOf(look)}
        aria-description={descriptionOf(look)}
        onFocus={() =>
          scene.hand.steersByKeys && scene.update({ cursor: pile, pointedAt: cards.at(-1)?.card })
        }
      >
        <div class="outline" style={placeAt(outline, outline, box)} aria-hidden="true" />
        {cards.map(({ card }, depth) => (
          <CardView key={card} {...parts} depth={depth} />
        ))}
        {isFan(pile) ? <FanMarks {...parts} /> : <FoundationMarks {...parts} />}
        <TopMarks {...parts} />
      </div>
    );
  }
}
