import type { Card } from '../../engine/cards';
import { MAX_DEAL } from '../../engine/deal';
import { FANS } from '../../engine/piles';
import { MAX_ROTATIONS, STANDARD_ROTATIONS } from '../../engine/position';
import { MAX_MOVES, type Problem } from '../../notation/problem';
import { shortCard } from '../cards';
import { phraseFor, type Phrases } from '../phrases';
import { cardList, distinct, excerpt, isFanLabel, MEGABYTES } from '../problems';
import { format } from './format';
import { the, thePile } from './grammar';
import { names } from './names';
import { refusals } from './refusals';

const quoted = (text: string): string => `"${excerpt(text)}"`;

const areMissing = (cards: readonly Card[]): string =>
  cards.length === 1
    ? `${the(cards[0]!)} is missing`
    : `${cards.length} cards are missing: ${cardList(cards, format, (count) => `${count} more`)}`;

const problems: Phrases<Problem> = {
  tooLarge: () => `the text is larger than the limit of ${MEGABYTES} MB`,
  tooManyMoves: () => `there are more moves than the limit of ${format.number(MAX_MOVES)}`,
  notText: () => 'this is not plain text; save the game as a .txt file',
  unmarkedUtf16: () => 'the file seems to be UTF-16 with no byte order mark; save it as UTF-8',
  empty: () => 'the text is empty',
  noGame: () => 'no game was found: it needs a deal number, a link or a layout',
  puzzle: ({ puzzle }) => `there is no puzzle ${excerpt(String(puzzle))}`,
  badLink: ({ text }) => `the link ends in ${quoted(text)}; it should end like /deal/12345 or /puzzle/123`,
  unclearRotations: ({ text }) =>
    `${quoted(text)} may set the rotations; add how many are allowed, as in "rotations: ${STANDARD_ROTATIONS}"`,
  initialOrRotation: ({ text }) =>
    `${quoted(text)} may be a rotation or a signature; put it on the "moves:" line, or remove it`,
  movesApart: ({ text }) =>
    `${quoted(text)} is not in the same message as the moves; put it on the "moves:" line, or remove it`,
  notFreshRows: () =>
    `rows with no label must be a fresh deal, ${FANS.length} rows of 6 cards; label the fans "1:" to "${FANS.length}:"`,
  twoGames: () => 'a second game starts here; give one game at a time',
  strayLine: ({ text }) => `${quoted(text)} needs a label, such as "rotations:", "1:" or "moves:"`,
  unknownLabel: ({ text }) =>
    `${quoted(text)} is not a label; the labels are deal, rotations, up, down, 1 to ${FANS.length} and moves`,
  noSuchFan: ({ text }) => `${quoted(text)} is not a fan; fans run from 1 to ${FANS.length}`,
  badDeal: ({ text }) => `a deal is a whole number from 1 to ${format.number(MAX_DEAL)}, not ${quoted(text)}`,
  badRotations: ({ text }) => `rotations are a whole number from 0 to ${MAX_ROTATIONS}, not ${quoted(text)}`,
  notACard: ({ text }) =>
    `${quoted(text)} is not a card; write a rank (A 2-9 T J Q K), then a suit (C D H S)`,
  notAMove: ({ text }) => `${quoted(text)} is not a move; moves look like 3-UC, 12-5, DH-9 or R`,
  italianSuit: ({ text }) =>
    `${quoted(text)} seems to use Italian suit letters; write C for clubs, D for diamonds, H for hearts and S for spades`,
  italianRank: ({ text }) =>
    `${quoted(text)} seems to use Italian rank letters; write J for jack, Q for queen and K for king`,
  missingLine: ({ label }) =>
    label === 'rotations'
      ? `the "rotations:" line is missing; add how many are left, as in "rotations: ${STANDARD_ROTATIONS}"`
      : `the "${label}:" line is missing; add the top cards of the four ${label} foundations`,
  givenTwice: ({ label, firstLine }) =>
    `${isFanLabel(label) ? `fan ${label}` : `"${label}:"`} is given twice, first on line ${firstLine}`,
  suitTwice: ({ label, suit }) => `"${label}:" gives ${names.suit(suit)} twice; it takes one top card a suit`,
  suitMissing: ({ label, suit }) => `"${label}:" gives no top card for ${names.suit(suit)}`,
  missingCards: ({ missing }) => areMissing(missing),
  shortFan: ({ fan, missing }) => `fan ${fan} is shorter than the others; ${areMissing(missing)}`,
  cutShort: ({ missing }) => `the layout stops here and may be cut short; ${areMissing(missing)}`,
  thirdCopy: ({ card, piles, missing }) =>
    `a third ${shortCard(card)}: the other two are on ${format.list(distinct(piles).map(thePile))}` +
    (missing.length > 0 ? `; ${areMissing(missing)}` : ''),
  illegalMove: ({ number, move, refusal }) =>
    `move ${format.number(number)} (${move}) is illegal: ${phraseFor(refusals, refusal)}`,
};

export const notation = { line: 'line', problems };
