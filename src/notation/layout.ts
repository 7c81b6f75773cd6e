import { ACE, KING, SUITS, rankOf, suitOf, type Card, type Rank, type Suit } from '../engine/cards';
import { DEALT_FAN_SIZE } from '../engine/deal';
import { FANS, downOf, upOf, type Fan, type Pile } from '../engine/piles';
import { miscountOf, positionOf, type Miscount, type Position, type Setup } from '../engine/position';
import { readCards } from './cards';
import type { Entry } from './labels';
import { refuse, type Direction, type Label, type Problem } from './problem';

type Entries = ReadonlyMap<Label, Entry>;

const DIRECTIONS: readonly Direction[] = ['up', 'down'];
const FIRST_RANK = { up: ACE, down: KING };

export const hasLayout = (entries: Entries): boolean =>
  [...DIRECTIONS, ...FANS].some((label) => entries.has(label));

/** A line left out means unbuilt foundations. That is no guess: the count of the cards has to bear it out. */
function readTops(entries: Entries, label: Direction): Record<Suit, Rank> {
  const entry = entries.get(label);
  const cards = entry ? readCards(entry) : [];
  const topRank = (suit: Suit): Rank => {
    if (!entry) return FIRST_RANK[label];
    const [top, another] = cards.filter((card) => suitOf(card) === suit);
    if (top === undefined) refuse({ reason: 'suitMissing', line: entry.line, label, suit });
    if (another !== undefined) refuse({ reason: 'suitTwice', line: entry.line, label, suit });
    return rankOf(top);
  };
  return Object.fromEntries(SUITS.map((suit) => [suit, topRank(suit)])) as Record<Suit, Rank>;
}

/** The pile of each copy, foundations first, so that the third is always in a fan. */
function pilesWith(setup: Setup, card: Card): Pile[] {
  const suit = suitOf(card);
  return [
    ...(rankOf(card) <= setup.up[suit] ? [upOf(suit)] : []),
    ...(rankOf(card) >= setup.down[suit] ? [downOf(suit)] : []),
    ...FANS.flatMap((fan, i) => setup.fans[i]!.filter((each) => each === card).map(() => fan)),
  ];
}

/** The last fan given, if the text runs in order from fan 1 and stops there, before fan 16. */
function lastBeforeCut(entries: Entries): Entry | undefined {
  const last = [...entries.values()].at(-1)!;
  const given = FANS.filter((fan) => entries.has(fan));
  const stopsEarly = given.length < FANS.length && last.label === FANS[given.length - 1];
  return stopsEarly || (given.length === 0 && last.label !== 'moves') ? last : undefined;
}

/** In a fresh deal, the one fan that lacks as many cards as are missing. */
function shortFanOf({ fans }: Setup, missing: number): Fan | undefined {
  const [fan, another] = FANS.filter((_, i) => fans[i]!.length !== DEALT_FAN_SIZE);
  return fan && !another && fans[Number(fan) - 1]!.length + missing === DEALT_FAN_SIZE ? fan : undefined;
}

function problemOf(entries: Entries, setup: Setup, { extra, missing }: Miscount): Problem {
  const card = extra[0];
  if (card !== undefined) {
    const piles = pilesWith(setup, card);
    const line = entries.get(piles[2] as Label)!.line;
    return { reason: 'thirdCopy', line, card, piles: piles.slice(0, 2), missing };
  }
  const last = lastBeforeCut(entries);
  if (last) return { reason: 'cutShort', line: last.line, missing };
  const fan = shortFanOf(setup, missing.length);
  if (fan) return { reason: 'shortFan', line: entries.get(fan)?.line, fan, missing };
  const label = DIRECTIONS.find((direction) => !entries.has(direction));
  return label && missing.length > 1 ? { reason: 'missingLine', label } : { reason: 'missingCards', missing };
}

export function readLayout(entries: Entries, rotations: number): Position {
  const setup: Setup = {
    rotations,
    up: readTops(entries, 'up'),
    down: readTops(entries, 'down'),
    fans: FANS.map((fan) => entries.get(fan)).map((entry) => (entry ? readCards(entry) : [])),
  };
  const miscount = miscountOf(setup);
  return miscount ? refuse(problemOf(entries, setup, miscount)) : positionOf(setup);
}
