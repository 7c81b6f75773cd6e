import type { JSX } from 'preact';
import { dealPosition } from '../../src/engine/deal';
import { FANS, FOUNDATIONS } from '../../src/engine/piles';
import type { GuideWords } from '../../src/text/guide';
import { Drawing, HEIGHT, Label, PaperCard, WIDTH } from './drawing';

const { piles } = dealPosition(1);

/** The fans stand on a circle around the origin, each turned to face it. */
const RADIUS = 1500;
const DEGREES_APART = 4.9;
const FAN_STEP = 30;
const FOUNDATIONS_Y = -1060;
const PAIR_STEP = 2 * WIDTH + 40;

const fanAngle = (index: number): number => (index - (FANS.length - 1) / 2) * DEGREES_APART;
const foundationX = (index: number): number =>
  (Math.floor(index / 2) - 1.5) * PAIR_STEP + (index % 2 === 0 ? -WIDTH - 4 : 4);

/** A real deal, as the table first shows it. */
export const Crescent = ({ words }: { words: GuideWords }): JSX.Element => (
  <Drawing box="-970 -1520 1940 680" description={words.table}>
    {FANS.map((fan, index) => (
      <g transform={`rotate(${fanAngle(index)})`}>
        {piles[fan].map((card, depth) => (
          <PaperCard card={card} x={-WIDTH / 2} y={depth * FAN_STEP - RADIUS} detail="compact" />
        ))}
      </g>
    ))}
    <Label x={0} y={FOUNDATIONS_Y - 92} text={words.labels.fans} />
    {FOUNDATIONS.map((foundation, index) => (
      <PaperCard card={piles[foundation][0]!} x={foundationX(index)} y={FOUNDATIONS_Y} detail="compact" />
    ))}
    <Label x={0} y={FOUNDATIONS_Y + HEIGHT + 56} text={words.labels.foundations} />
  </Drawing>
);
