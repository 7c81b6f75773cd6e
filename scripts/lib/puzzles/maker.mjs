// Chooses at most one puzzle from each game, so that the themes and levels fill evenly.
import { SUITS, faceOf, makeCard, rankOf, suitOf } from '../../../src/engine/cards.ts';
import { FANS } from '../../../src/engine/piles.ts';
import { cardsLeft } from '../../../src/engine/position.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { playAll } from '../../../src/engine/rules.ts';
import { makePosition } from '../../../src/notation/write.ts';
import { parsePuzzle } from '../../../src/puzzles/line.ts';
import { THEMES } from '../../../src/puzzles/puzzle.ts';
import { endgamesOf, isHard, isPlay } from './endgame.mjs';
import { checkTheme } from './themes.mjs';
import { solveQuickly, trapsOf } from './traps.mjs';

/** The least score of levels 2 to 5. */
const LEVEL_SCORES = [4, 6, 8, 10];
/** No theme and no level takes more of the list than this, but for the first few puzzles. */
const THEME_SHARE = 0.21;
const LEVEL_SHARE = 0.28;
const SLACK = 10;
/** The share of the smaller puzzle's cards that may lie in the same places in two puzzles. */
const MAX_SHARED = 2 / 3;
/** One game in this many is searched before its last rotation too. */
const ROTATION_GAMES = 4;

/** A point for each gesture of the lead that plays no card to a foundation, and one for every four cards. */
export const scoreOf = (start, lead) =>
  lead.filter((step) => !step.some(isPlay)).length + Math.floor(cardsLeft(start) / 4);

export const levelOf = (score) => 1 + LEVEL_SCORES.filter((least) => score >= least).length;

/** Equal for puzzles whose key suit lies alike, whichever suit and fans it has. */
export function patternOf({ start, keyCard }) {
  const suits = keyCard === undefined ? SUITS : [suitOf(keyCard)];
  const ranksIn = (fan) => start.piles[fan].filter((card) => suits.includes(suitOf(card))).map(rankOf);
  return `${start.rotations}:${FANS.map(ranksIn).map(String).sort().join('|')}`;
}

/** A puzzle as the list holds it, which `parsePuzzle` reads. */
export function lineOf({ number, theme, level, keyCard, start }) {
  const key = keyCard === undefined ? [] : [`key: ${makeCard(keyCard)}`];
  const position = makePosition(start)
    .split('\n')
    .filter((row) => !row.endsWith(':'));
  return [`puzzle: ${number}`, `theme: ${theme}`, `level: ${level}`, ...key, ...position].join('; ');
}

/** Each card in the fans, with its fan and depth. */
const placesOf = (start) =>
  FANS.flatMap((fan) => start.piles[fan].map((card, depth) => `${fan}:${depth}:${faceOf(card)}`));

export class Maker {
  #counts = new Map();
  #patterns = new Set();
  /** For each place, the places of every puzzle that has it. */
  #owners = new Map();
  count = 0;

  add(line) {
    const puzzle = parsePuzzle(line);
    this.count++;
    for (const kind of [puzzle.theme, puzzle.level]) this.#counts.set(kind, this.#countOf(kind) + 1);
    this.#patterns.add(patternOf(puzzle));
    const places = placesOf(puzzle.start);
    for (const place of places) this.#owners.set(place, [...(this.#owners.get(place) ?? []), places]);
  }

  /** The game's puzzle, if it has one that the list has room for, with its win, its lead and its losing move. */
  puzzleIn(game) {
    const random = seededRandom(game);
    const withRotations = game % ROTATION_GAMES === 0 && this.#hasRoom('rotation', THEME_SHARE);
    const endgames = endgamesOf(game, withRotations, random)
      .map((endgame) => ({ ...endgame, level: levelOf(scoreOf(endgame.start, endgame.lead)) }))
      .filter(({ start, level }) => this.#hasRoom(level, LEVEL_SHARE) && !this.#resemblesListed(start))
      .sort((a, b) => this.#countOf(a.level) - this.#countOf(b.level));
    const themes = THEMES.filter((theme) => this.#hasRoom(theme, THEME_SHARE));
    for (const theme of themes.sort((a, b) => this.#countOf(a) - this.#countOf(b))) {
      for (const endgame of endgames) {
        const made = this.#make(theme, endgame, random);
        if (made) return { game, ...made };
      }
    }
    return undefined;
  }

  #make(theme, endgame, random) {
    const { start, steps, lead, level } = endgame;
    const idea = checkTheme(theme, start, (endgame.traps ??= trapsOf(start)), lead.flat());
    if (!idea || this.#patterns.has(patternOf({ start, ...idea }))) return undefined;
    if (!(endgame.isHard ??= isHard(start, random))) return undefined;
    if (solveQuickly(start).verdict !== 'winnable') return undefined;
    if (solveQuickly(playAll(start, idea.trap)).verdict !== 'lost') return undefined;
    const line = lineOf({ number: this.count + 1, theme, level, start, keyCard: idea.keyCard });
    return { line, lead: lead.length, trap: idea.trap.join(' '), win: steps.flat().join(' ') };
  }

  /** Two games of one deal may run together. */
  #resemblesListed(start) {
    const places = placesOf(start);
    const shared = new Map();
    for (const other of places.flatMap((place) => this.#owners.get(place) ?? []))
      shared.set(other, (shared.get(other) ?? 0) + 1);
    return [...shared].some(([other, count]) => count > MAX_SHARED * Math.min(places.length, other.length));
  }

  #countOf(kind) {
    return this.#counts.get(kind) ?? 0;
  }

  #hasRoom(kind, share) {
    return this.#countOf(kind) < SLACK + share * this.count;
  }
}
