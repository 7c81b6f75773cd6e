import type { JSX } from 'preact';
import type { GuideWords, RuleName } from '../../src/text/guide';
import { meetingLabel } from '../../src/text/names';
import { Arrow, Foundation, Label, Pile } from './drawing';

export const FIGURE_WIDTH = 560;

interface Figure {
  readonly height: number;
  readonly draw: (labels: GuideWords['labels']) => JSX.Element;
}

const Run = ({
  y,
  cards,
  last,
  label,
}: {
  y: number;
  cards: string;
  last: string;
  label: string;
}): JSX.Element => (
  <>
    <Pile x={30} y={y} cards={cards} step={[54, 0]} />
    <Label x={334} y={y + 58} text={label} />
    <Arrow from={[266, y + 82]} to={[404, y + 82]} />
    <Pile x={430} y={y} cards={last} />
  </>
);

const Meeting = ({
  x,
  point,
  up,
  down,
}: {
  x: number;
  point: number;
  up: string;
  down: string;
}): JSX.Element => (
  <>
    <rect class="handle" x={x + 68} y={8} width={72} height={32} rx={16} />
    <Label x={x + 104} y={31} text={meetingLabel(point)} />
    <Foundation x={x} y={52} top={up} />
    <Foundation x={x + 108} y={52} top={down} />
  </>
);

export const FIGURES: Readonly<Record<RuleName, Figure>> = {
  foundations: {
    height: 312,
    draw: ({ up, down }) => (
      <>
        <Run y={6} cards="AH 2H 3H" last="KH" label={up} />
        <Run y={166} cards="KH QH JH" last="AH" label={down} />
      </>
    ),
  },
  fans: {
    height: 210,
    draw: () => (
      <>
        <Pile x={30} y={6} cards="QS 3H 8D" />
        <Pile x={230} y={6} cards="2C KH 9D" lit={2} />
        <Pile x={430} y={6} cards="5H 7S TD" />
        <Arrow from={[216, 134]} via={[180, 112]} to={[144, 134]} />
        <Arrow from={[344, 134]} via={[380, 112]} to={[416, 134]} />
      </>
    ),
  },
  kingAce: {
    height: 210,
    draw: () => (
      <>
        <Pile x={110} y={6} cards="4D 9C KS" />
        <Pile x={350} y={6} cards="JH 6D AS" />
        <Arrow from={[226, 114]} via={[280, 82]} to={[334, 114]} />
        <Arrow from={[334, 152]} via={[280, 184]} to={[226, 152]} />
      </>
    ),
  },
  closing: {
    height: 210,
    draw: ({ closed }) => (
      <>
        <Pile x={110} y={6} cards="QD 8H 5C" lit={2} />
        <Arrow from={[226, 124]} to={[316, 124]} refused />
        <g class="lock" transform="translate(400 120)">
          <circle r={44} />
          <path d="M-11-4v-8a11 11 0 0 1 22 0v8M-17-4h34v26h-34ZM0 6v6" />
        </g>
        <Label x={400} y={194} text={closed} />
      </>
    ),
  },
  rotation: {
    height: 240,
    draw: ({ before, after }) => (
      <>
        <Pile x={130} y={6} cards="4C JD 9S" lit={0} />
        <Arrow from={[116, 20]} via={[20, 90]} to={[116, 160]} />
        <Label x={180} y={232} text={before} />
        <Arrow from={[266, 104]} to={[334, 104]} />
        <Pile x={370} y={6} cards="JD 9S 4C" lit={2} />
        <Label x={420} y={232} text={after} />
      </>
    ),
  },
  twoPlaces: {
    height: 216,
    draw: ({ up, down }) => (
      <>
        <Foundation x={30} y={32} top="6C" />
        <Label x={80} y={208} text={up} />
        <Pile x={230} y={6} cards="8C 7C" lit={1} />
        <Foundation x={430} y={32} top="8C" />
        <Label x={480} y={208} text={down} />
        <Arrow from={[216, 108]} via={[180, 86]} to={[144, 108]} />
        <Arrow from={[344, 108]} via={[380, 86]} to={[416, 108]} />
      </>
    ),
  },
  slide: {
    height: 208,
    draw: () => (
      <>
        <Meeting x={20} point={6} up="6H" down="7H" />
        <Arrow from={[248, 124]} to={[312, 124]} />
        <Meeting x={332} point={9} up="9H" down="TH" />
      </>
    ),
  },
  takingBack: {
    height: 240,
    draw: ({ foundation, fan }) => (
      <>
        <Foundation x={110} y={55} top="5S" />
        <Label x={160} y={232} text={foundation} />
        <Arrow from={[226, 130]} via={[280, 98]} to={[334, 130]} />
        <Pile x={350} y={6} cards="TC 2H 6S" />
        <Label x={400} y={232} text={fan} />
      </>
    ),
  },
  anchor: {
    height: 240,
    draw: ({ anchor, notAnchor }) => (
      <>
        <Pile x={110} y={6} cards="7S 9C KH" lit={2} />
        <Label x={160} y={232} text={anchor} />
        <Pile x={350} y={6} cards="4H 9C KH" />
        <Label x={400} y={232} text={notAnchor} />
      </>
    ),
  },
};
