import { LEAST_CUT } from '../../cards/cut';
import { along, clamp, radians, type Layout, type Point, type Spot } from '../layout/geometry';

// Keyframes for a card that already lies in its new place: input never waits for them.

const FLIGHT_MS = 210;
const TURN_MS = 620;
const SPREAD_MS = 1350;
const EASE_OUT = 'cubic-bezier(0.2, 0.7, 0.3, 1)';
/** Above every card at rest. */
const AIR = 100;
/** What each card of the winner's arch leaves uncovered of the one before, as a share of its width. */
const SHOWN = { rank: 0.24, index: 0.62 };
/** The arch is measured in this many pieces. */
const ARCH_PIECES = 1000;

const offset = (from: Point, to: Point): string => `${from.x - to.x}px ${from.y - to.y}px`;
const frameAt = (spot: Spot, home: Spot): Keyframe => ({
  translate: offset(spot, home),
  rotate: `${spot.angle}deg`,
});

/** A card that only closes up in its own fan keeps its place among the others. */
export function shift(card: Element, from: Spot, to: Spot, slow: boolean): void {
  const timing = slow ? { duration: TURN_MS * 0.6, delay: TURN_MS * 0.2 } : { duration: FLIGHT_MS };
  card.animate([frameAt(from, to), frameAt(to, to)], { ...timing, easing: EASE_OUT, fill: 'backwards' });
}

/** Until it leaves, the card lies at `depth` among the others that wait. */
export function fly(card: Element, from: Spot, to: Spot, delay: number, depth: number): void {
  const timing = { duration: FLIGHT_MS, delay, fill: 'backwards' } as const;
  card.animate([frameAt(from, to), frameAt(to, to)], { ...timing, easing: EASE_OUT });
  card.animate({ zIndex: [depth + 1, AIR, AIR], offset: [0, 0.01, 1] }, timing);
}

/** The bottom card slips out from under its fan, rises, and comes down on top; or the other way round. */
export function turnOver(
  card: Element,
  from: Spot,
  to: Spot,
  cardHeight: number,
  forward: boolean,
  delay: number,
): void {
  const bottom = forward ? from : to;
  const out = cardHeight * 0.42;
  const drawn = { ...bottom, x: bottom.x + Math.sin(radians(bottom.angle)) * out, y: bottom.y - out };
  const at = forward ? 0.32 : 0.68;
  const timing = { duration: TURN_MS, delay, fill: 'backwards' } as const;
  card.animate(
    [
      { ...frameAt(from, to), scale: 1, easing: 'ease-in-out' },
      { ...frameAt(drawn, to), scale: 1.1, offset: at, easing: 'ease-in-out' },
      { ...frameAt(to, to), scale: 1 },
    ],
    timing,
  );
  const [before, after] = forward ? [-1, AIR] : [AIR, -1];
  card.animate({ zIndex: [before, before, after, after], offset: [0, at, at, 1] }, timing);
}

/** Where the card `share` of the way along the winner's arch lies. */
function archSpot(layout: Layout, share: number): Spot {
  const { fansWidth: width, height, card, shape } = layout;
  const turn = (share * 2 - 1) * (shape === 'crescent' ? 78 : 88);
  const crown = card.height * (shape === 'rows' ? 2.7 : 0.62);
  const [across, down] = [
    width / 2 - card.height * 0.68,
    Math.min(height - crown - card.width * 0.45, width * 0.52),
  ];
  const [sin, cos] = [Math.sin(radians(turn)), Math.cos(radians(turn))];
  const angle = (Math.atan2(down * sin, across * cos) * 180) / Math.PI;
  return { x: width / 2 + across * sin, y: crown + down * (1 - cos), angle };
}

/** Evenly spaced spots for all the cards, if each can show its rank. Otherwise fewer, which show their suits too. */
function archSpots(layout: Layout, cards: number): Spot[] {
  const { card } = layout;
  const path = Array.from({ length: ARCH_PIECES + 1 }, (_, i) => archSpot(layout, i / ARCH_PIECES));
  const tops = path.map((spot) => along(spot, -card.height / 2));
  let length = 0;
  const distances = tops.map(
    ({ x, y }, i) => (length += i && Math.hypot(x - tops[i - 1]!.x, y - tops[i - 1]!.y)),
  );
  const fitsAll = card.detail !== 'cut' && length / cards >= card.width * SHOWN.rank;
  const count = fitsAll
    ? cards
    : clamp(Math.ceil(length / Math.max(LEAST_CUT.width, card.width * SHOWN.index)), 2, cards);
  return Array.from(
    { length: count },
    (_, i) => path[distances.findIndex((distance) => distance >= length * (i / (count - 1)))]!,
  );
}

/** The foundations' cards, or as many as have room, spread into one great crescent until the table changes. */
export function celebrate(cards: readonly [Element, Spot][], layout: Layout, delay: number): Animation[] {
  return archSpots(layout, cards.length).flatMap((spot, i, { length }) => {
    const [card, home] = cards[Math.round((i * (cards.length - 1)) / (length - 1))]!;
    const timing = {
      duration: 700,
      delay: delay + (i / length) * SPREAD_MS,
      easing: EASE_OUT,
      fill: 'forwards',
    } as const;
    return [
      card.animate([frameAt(home, home), frameAt(spot, home)], timing),
      card.animate({ zIndex: [i + 1, i + 1] }, timing),
    ];
  });
}
