import type { ComponentChildren, JSX } from 'preact';
import { parseCard, type Card } from '../../src/engine/cards';
import { CardFace } from '../cards/CardFace';
import { CARD_RATIO, INDEX_STRIP, type Detail } from '../cards/metrics';
import { classes } from '../shared/classes';
import './drawing.css';

/** Every drawing is measured in hundredths of a card's width. */
export const WIDTH = 100;
export const HEIGHT = WIDTH * CARD_RATIO;
const CORNER = 8;
const FAN_STEP = WIDTH * INDEX_STRIP.compact;

interface Place {
  readonly x: number;
  readonly y: number;
}
type Point = readonly [x: number, y: number];

export const cardsNamed = (names: string): Card[] => names.split(' ').map((name) => parseCard(name)!);

interface DrawingProps {
  readonly box: string;
  /** Without one, the drawing is decoration. */
  readonly description?: string;
  readonly children: ComponentChildren;
}

export const Drawing = ({ box, description, children }: DrawingProps): JSX.Element => (
  <svg class="drawing" viewBox={box} role="img" aria-label={description} aria-hidden={!description}>
    {children}
  </svg>
);

interface CardProps extends Place {
  readonly card: Card;
  readonly detail?: Detail;
  readonly lit?: boolean;
}

export const PaperCard = ({ card, x, y, detail = 'full', lit }: CardProps): JSX.Element => (
  <g transform={`translate(${x} ${y})`}>
    <rect class={classes('paper', lit && 'lit')} width={WIDTH} height={HEIGHT} rx={CORNER} />
    <svg width={WIDTH} height={HEIGHT}>
      <CardFace card={card} detail={detail} />
    </svg>
  </g>
);

interface PileProps extends Place {
  /** Bottom to top, in the notation. */
  readonly cards: string;
  /** The depth of the card to look at. */
  readonly lit?: number;
  /** From one card to the next; a fan's unless given. */
  readonly step?: Point;
}

export const Pile = ({ cards, x, y, lit, step = [0, FAN_STEP] }: PileProps): JSX.Element => (
  <>
    {cardsNamed(cards).map((card, depth) => (
      <PaperCard card={card} x={x + depth * step[0]} y={y + depth * step[1]} lit={depth === lit} />
    ))}
  </>
);

/** A foundation shows its top card, and the edges of a few beneath. */
export const Foundation = ({ top, x, y }: Place & { top: string }): JSX.Element => (
  <>
    {[8, 4].map((drop) => (
      <rect class="paper" x={x} y={y + drop} width={WIDTH} height={HEIGHT} rx={CORNER} />
    ))}
    <Pile cards={top} x={x} y={y} />
  </>
);

export const Label = ({ x, y, text }: Place & { text: string }): JSX.Element => (
  <text class="label" x={x} y={y}>
    {text}
  </text>
);

interface ArrowProps {
  readonly from: Point;
  readonly to: Point;
  /** The curve's control point; a straight arrow has none. */
  readonly via?: Point;
  readonly refused?: boolean;
}

export function Arrow({ from, to, via = from, refused }: ArrowProps): JSX.Element {
  const degrees = (Math.atan2(to[1] - via[1], to[0] - via[0]) * 180) / Math.PI;
  return (
    <g class={classes('arrow', refused && 'refused')}>
      <path d={`M${from.join()}Q${via.join()} ${to.join()}`} />
      <path
        d={refused ? 'M-9-9 9 9M-9 9 9-9' : 'M-11-9 0 0-11 9'}
        transform={`translate(${to.join()}) rotate(${degrees})`}
      />
    </g>
  );
}
