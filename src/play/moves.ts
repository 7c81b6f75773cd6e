import { actionOf, cardsMovedBy, type Action } from '../engine/action';
import type { Rank, Suit } from '../engine/cards';
import { finishOf } from '../engine/finish';
import { advance } from '../engine/game';
import { ROTATE, makeMove, type Step } from '../engine/moves';
import { FANS, foundationsOf, isFan, isFoundation, type Pile } from '../engine/piles';
import { isWon, topOf, type Position } from '../engine/position';
import { refusalOf, refusalToLift, type Refusal } from '../engine/rules';
import { routesOf, slideTo } from '../engine/slide';
import type { Highlight } from '../protocol/snapshot';
import { sentence, type Language } from '../text/language';
import { describeAction, playWords } from '../text/play';
import { describeRefusal } from '../text/refusals';
import type { Context } from './state';

export function highlightOf(action: Action): Highlight {
  if (action.kind === 'move') {
    const { from, to, card, followers } = action;
    return { piles: [from, to], rotate: false, ...(followers.length > 0 && { cards: [card, ...followers] }) };
  }
  return {
    piles: action.kind === 'slide' ? foundationsOf(action.suit) : [],
    rotate: action.kind === 'rotate',
  };
}

function narrate(before: Position, step: Step, after: Position, language: Language): string {
  const words = playWords[language];
  const action = actionOf(before, step);
  if (action.kind === 'rotate') return words.rotated(after.rotations);
  const told = sentence(describeAction(action, language));
  if (isWon(after)) return `${told} ${words.won}`;
  if (action.kind !== 'move' || !isFan(action.from)) return told;
  const tops = FANS.filter((fan) => after.piles[fan].length < before.piles[fan].length).map((fan) =>
    topOf(after, fan),
  );
  const uncovered = tops.filter((card) => card !== undefined);
  const closed = tops.length - uncovered.length;
  const news = [
    uncovered.length > 0 && words.uncovered(uncovered),
    closed > 0 && (action.isChain ? words.fansClosed(closed) : words.fanClosed),
  ];
  return [told, ...news].filter(Boolean).join(' ');
}

/** Plays a step that the engine accepts. */
export function playStep(context: Context, step: Step): void {
  const refusal = context.state.mode.refusesMoves?.(context.language);
  if (refusal) return context.say('refusal', refusal);
  const before = context.game.position;
  context.setGame(advance(context.game, [step]), cardsMovedBy(before, step));
  context.say('narration', narrate(before, step, context.game.position, context.language));
}

export const refuse = (context: Context, refusal: Refusal): void =>
  context.say('refusal', sentence(describeRefusal(refusal, context.language)));

export function moveCard(context: Context, from: Pile, to: Pile): void {
  const { position } = context.game;
  const route = routesOf(position, from).find((route) => route.to === to);
  if (route) playStep(context, route.step);
  else refuse(context, refusalOf(position, makeMove(from, to))!);
}

/** Plays a card to its foundation, unless both take it as they stand: that choice is the player's. */
export function playHome(context: Context, from: Pile): void {
  const { position } = context.game;
  const words = playWords[context.language];
  const refusal = refusalToLift(position, from);
  if (refusal) return refuse(context, refusal);
  const card = topOf(position, from)!;
  const [first, second] = routesOf(position, from).filter(({ to }) => isFoundation(to));
  if (!first) context.say('refusal', isFan(from) ? words.noHome(card) : words.alreadyHome(card));
  else if (second?.step.length === 1) context.say('refusal', words.choose(card));
  else playStep(context, first.step);
}

export function slide(context: Context, suit: Suit, point: Rank): void {
  const step = slideTo(context.game.position, suit, point);
  if (step?.length) playStep(context, step);
}

export function rotate(context: Context): void {
  const refusal = refusalOf(context.game.position, ROTATE);
  if (refusal) refuse(context, refusal);
  else playStep(context, [ROTATE]);
}

export function finish(context: Context): void {
  const step = finishOf(context.game.position);
  if (step) playStep(context, step);
  else if (isWon(context.game.position)) refuse(context, { reason: 'gameWon' });
  else context.say('refusal', playWords[context.language].cannotFinish);
}
