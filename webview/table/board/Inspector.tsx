import type { JSX } from 'preact';
import { FANS } from '../../../src/engine/piles';
import { pileWords } from '../../../src/text/piles';
import { CardChip } from '../../shared/Sentence';
import type { Layout } from '../layout/geometry';
import { topSpot } from '../layout/layout';
import type { Scene } from '../scene';

/** Spells out a fan that is too long to read, while the player points at it or holds its card. */
export function Inspector({ scene, layout }: { scene: Scene; layout: Layout }): JSX.Element | null {
  const { pointedAt, held, drag } = scene.hand;
  const fan = FANS.find(
    (pile) =>
      layout.piles[pile].cramped && (pile === held || scene.board.piles[pile].cards.includes(pointedAt!)),
  );
  if (!fan || drag) return null;
  const { x } = topSpot(layout, fan);
  const gap = layout.card.width * 1.2;
  const style = x < layout.width / 2 ? { left: `${x + gap}px` } : { right: `${layout.width - x + gap}px` };
  return (
    <div class="inspector popup" style={style} aria-hidden="true">
      <p>{pileWords[scene.language].bottomToTop(fan)}</p>
      <div>
        {scene.board.piles[fan].cards.map((card) => (
          <CardChip key={card} card={card} language={scene.language} />
        ))}
      </div>
    </div>
  );
}
