import type { JSX } from 'preact';
import { formatClock } from '../../src/text/clock';
import { tableWords } from '../../src/text/table';
import { clamp, type Layout } from './layout/geometry';
import { topSpot } from './layout/layout';
import type { Scene } from './scene';

const ROOMY_HEIGHT = 440;

export function WinScreen({ scene, layout }: { scene: Scene; layout: Layout }): JSX.Element {
  const { deal, moves, rotationsUsed, options, idle, today } = scene.snapshot;
  const words = tableWords[scene.language];
  const par = deal?.rating.par;
  const win = deal?.win;
  const next = (['dailyPuzzle', 'dailyDeal'] as const).find((name) => !today[name]);
  const facts = [
    words.moves(win?.moves ?? moves),
    options.showClock && win && formatClock(win.elapsedMs),
    words.rotationsUsed(win?.rotations ?? rotationsUsed),
  ];
  const aboveFoundations = layout.height - topSpot(layout, 'UC').y + layout.card.height * 0.75;
  // Only the crescent's hollow is sure to be clear of the cards, so elsewhere the words get a ground of their own.
  const isInHollow = layout.shape === 'crescent' && layout.height >= ROOMY_HEIGHT;
  const bottom =
    layout.shape === 'crescent'
      ? aboveFoundations
      : clamp((layout.height - 190) * 0.3, 4, layout.height * 0.12);
  const remark = [
    win?.helped ? words.wonWithHelp : win && par !== undefined && words.againstPar(win.rotations, par),
    win && deal.isPractice && words.practiceDetail,
  ]
    .filter(Boolean)
    .join(' ');
  return (
    <section
      class={isInHollow ? 'win' : 'win popup'}
      aria-labelledby="win-title"
      style={{
        left: `${layout.fansWidth / 2}px`,
        maxWidth: `${layout.fansWidth - 12}px`,
        bottom: `${bottom}px`,
        fontSize: `${Math.max(13, layout.card.label * 0.7)}px`,
      }}
    >
      <h2 id="win-title">{win ? words.won : words.importedWin}</h2>
      <p>{facts.filter(Boolean).join(' · ')}</p>
      {remark && <p class="remark">{remark}</p>}
      <div class="buttons">
        <button class="primary" onClick={() => scene.command('newDeal')}>
          {words.newDeal}
        </button>
        {!idle.includes('review') && (
          <button class="secondary" onClick={() => scene.command('review')}>
            {words.review}
          </button>
        )}
        <button class="secondary" onClick={() => scene.command('copyResult')}>
          {words.menu.copyResult}
        </button>
        {next && (
          <button class="secondary" onClick={() => scene.command(next)}>
            {words.menu[next]}
          </button>
        )}
      </div>
    </section>
  );
}
