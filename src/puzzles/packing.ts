import { KING, SUITS, faceOf, type Card, type Rank, type Suit } from '../engine/cards';
import { FANS, FOUNDATIONS, downOf, upOf } from '../engine/piles';
import { STANDARD_ROTATIONS, miscountOf, positionOf, topRankOf, type Position } from '../engine/position';
import { LEVELS, THEMES, type Puzzle, type PuzzleInfo } from './puzzle';

// A puzzle is one word. Its first letter gives the theme and level. The rest is a number, lowest digit first,
// that holds a row of choices, each in a base of its own. Released words rest on this: it must never change.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const RADIX = BigInt(DIGITS.length);

type Ranks = Record<Suit, Rank>;

const cardsInFans = (position: Position): Card[] => FANS.flatMap((fan) => position.piles[fan]);
const distinct = (cards: readonly Card[]): Card[] => [...new Set(cards)];

export function packPuzzle({ theme, level, start, keyCard }: Omit<Puzzle, 'number'>): string {
  let [value, scale] = [0n, 1n];
  const put = (choice: number, base: number): void => {
    value += BigInt(choice) * scale;
    scale *= BigInt(base);
  };
  put(start.rotations, STANDARD_ROTATIONS + 1);
  for (const foundationOf of [upOf, downOf]) {
    for (const suit of SUITS) put(topRankOf(start, foundationOf(suit)) - 1, KING);
  }
  const left = cardsInFans(start).map(faceOf);
  left.sort((a, b) => a - b);
  for (const fan of FANS) {
    for (const face of start.piles[fan].map(faceOf)) {
      put(1, 2);
      put(distinct(left).indexOf(face), distinct(left).length);
      left.splice(left.indexOf(face), 1);
    }
    if (left.length > 0) put(0, 2);
  }
  // The key card may lie on a foundation, where its face is all that matters.
  const place = keyCard === undefined ? -1 : cardsInFans(start).indexOf(keyCard);
  put(place + 1, cardsInFans(start).length + 1);
  if (keyCard !== undefined && place < 0) value += BigInt(faceOf(keyCard) + 1) * scale;
  let word = DIGITS[THEMES.indexOf(theme) * LEVELS + level - 1]!;
  for (; value > 0n; value /= RADIX) word += DIGITS[Number(value % RADIX)]!;
  return word;
}

export function unpackInfo(word: string, number: number): PuzzleInfo {
  const kind = DIGITS.indexOf(word[0]!);
  return { number, theme: THEMES[Math.floor(kind / LEVELS)]!, level: (kind % LEVELS) + 1 };
}

export function unpackPuzzle(word: string, number: number): Puzzle {
  let value = [...word.slice(1)].reduceRight((sum, digit) => sum * RADIX + BigInt(DIGITS.indexOf(digit)), 0n);
  const take = (base: number): number => {
    const choice = Number(value % BigInt(base));
    value /= BigInt(base);
    return choice;
  };
  const takeRanks = (): Ranks => Object.fromEntries(SUITS.map((suit) => [suit, take(KING) + 1])) as Ranks;
  const bare = { rotations: take(STANDARD_ROTATIONS + 1), up: takeRanks(), down: takeRanks(), fans: [] };
  const left = [...miscountOf(bare)!.missing];
  const fans = FANS.map(() => {
    const cards: Card[] = [];
    while (left.length > 0 && take(2) === 1) {
      const faces = distinct(left);
      cards.push(...left.splice(left.indexOf(faces[take(faces.length)]!), 1));
    }
    return cards;
  });
  const start = positionOf({ ...bare, fans });
  const cards = cardsInFans(start);
  const inFans = cards[take(cards.length + 1) - 1];
  const keyCard = value > 0n ? homeCard(start, Number(value) - 1) : inFans;
  return { ...unpackInfo(word, number), start, ...(keyCard !== undefined && { keyCard }) };
}

const homeCard = (position: Position, face: Card): Card | undefined =>
  FOUNDATIONS.flatMap((foundation) => position.piles[foundation]).find((card) => faceOf(card) === face);
