// From a game's number to its endgames, each with a known win.
import { SUITS } from '../../../src/engine/cards.ts';
import { dealPosition } from '../../../src/engine/deal.ts';
import { gathered } from '../../../src/engine/gather.ts';
import { stepsOf } from '../../../src/engine/gestures.ts';
import { ROTATE, endsOf } from '../../../src/engine/moves.ts';
import { isFan, isFoundation } from '../../../src/engine/piles.ts';
import { cardsLeft } from '../../../src/engine/position.ts';
import { shuffled } from '../../../src/engine/random.ts';
import { playAll } from '../../../src/engine/rules.ts';
import { suitsWithoutAnchor } from '../../../src/solver/board/anchors.ts';
import { Board } from '../../../src/solver/board/board.ts';
import { toMoves } from '../../../src/solver/board/to-moves.ts';
import { EverydayGame } from '../../../src/solver/everyday/player.ts';
import { TASTES } from '../../../src/solver/everyday/tastes.ts';
import { EASY_DEALS } from '../../../src/solver/jobs/easy-deals.ts';
import { solveQuickly, winsAtGlance } from './traps.mjs';
import { isLostWithout } from './without.mjs';

const MAX_CARDS = 30;
const MIN_CARDS = 8;
const MAX_GESTURES = 25;
/** Gestures in a row that play no card to a foundation. */
export const MAX_SHUFFLE = 7;
/** Gestures after the lead. */
const MAX_MOP_UP = 18;
/** Games for each taste, and how many of them all may be won. */
const TRIES = 12;
const MAX_WINS = 3;
const LEAD_TRIES = 2;
const DEALS = 983;

export const isPlay = (move) => move !== ROTATE && isFan(endsOf(move).from) && isFoundation(endsOf(move).to);

export const longestShuffle = (steps) =>
  Math.max(
    ...steps
      .map((step) => (step.some(isPlay) ? ' ' : 'x'))
      .join('')
      .split(' ')
      .map((run) => run.length),
  );

/** The games won, of `tries` with each taste, counted no further than `enough`. */
function winsFrom(position, tries, enough, random) {
  const board = new Board(position);
  let wins = 0;
  for (let game = 0; game < tries * TASTES.length && wins < enough; game++) {
    if (new EverydayGame(board, TASTES[game % TASTES.length], random).play() === 0) wins++;
  }
  return wins;
}

/** The first position of a game that is small and has its anchors. */
function firstSmall(dealt, maxRotations, random) {
  const board = new Board(dealt);
  const game = new EverydayGame(board, TASTES[random(TASTES.length)], random);
  const left = game.play();
  if (left === 0 || left > MAX_CARDS) return undefined;
  const last = game.path.findIndex((move) => {
    board.make(move);
    return board.left <= MAX_CARDS && board.rotations <= maxRotations;
  });
  if (last < 0 || board.left < MIN_CARDS || suitsWithoutAnchor(board)) return undefined;
  return playAll(dealt, toMoves(dealt, game.path.slice(0, last + 1)));
}

export const isHard = (position, random) => winsFrom(position, TRIES, MAX_WINS + 1, random) <= MAX_WINS;

/** The gestures of the win that the simulated player must be shown before it wins half its games. */
function leadOf(start, steps, random) {
  const half = (LEAD_TRIES * TASTES.length) / 2;
  let position = start;
  const last = steps.findIndex((step) => {
    position = playAll(position, step);
    return winsFrom(position, LEAD_TRIES, half, random) === half;
  });
  return steps.slice(0, last + 1);
}

const dealt = [];

/**
 * The positions of a game that may make a puzzle, in random order: a simulated player takes it to an endgame, and the
 * solver goes on. Easy deals reach a winnable endgame far more often than others.
 */
export function endgamesOf(game, withRotations, random) {
  const deal = (dealt[game % DEALS] ??= dealPosition(EASY_DEALS[game % DEALS]));
  let position = firstSmall(deal, withRotations ? Infinity : 0, random);
  if (!position || winsFrom(position, 1, 2, random) > 1) return [];
  if (SUITS.some((suit) => isLostWithout(position, suit, () => false)) || !winsAtGlance(position)) return [];
  const win = stepsOf(position, gathered(solveQuickly(position).line).flat());
  const lead = leadOf(position, win, random);
  if (win.length - lead.length > MAX_MOP_UP) return [];
  const endgames = lead.map((step, at) => {
    const start = position;
    position = playAll(start, step);
    return { start, steps: win.slice(at), lead: lead.slice(at) };
  });
  const fits = ({ start, steps }) =>
    cardsLeft(start) >= MIN_CARDS &&
    cardsLeft(start) <= MAX_CARDS &&
    steps.length <= MAX_GESTURES &&
    longestShuffle(steps) <= MAX_SHUFFLE;
  return shuffled(endgames.filter(fits), random);
}
