import { actionOf, cardsMovedBy, type Action } from '../engine/action';
import type { Rank, Suit } from '../engine/cards';
import { finishOf } from '../engine/finish';
import { advance, type Game } from '../engine/game';
import { chainAlong, chainTo, runLength, runsAlong } from '../engine/gestures';
import { ROTATE, endsOf, makeMove, type Step } from '../engine/moves';
import { FANS, foundationsOf, isFan, isFoundation, type Foundation, type Pile } from '../engine/piles';
import { isWon, topOf, type Position } from '../engine/position';
import { legalMoves, refusalOf, refusalToLift, type Refusal } from '../engine/rules';
import { routesOf, slideTo, type Route } from '../engine/slide';
import type { ChainOffer, Highlight } from '../protocol/snapshot';
import { sentence, type Language } from '../text/language';
import { pileWords } from '../text/piles';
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

export function chainOffer({ steps, cursor, position }: Game): ChainOffer | undefined {
  const last = steps[cursor - 1]?.at(-1);
  if (!last || last === ROTATE) return undefined;
  const { from, to } = endsOf(last);
  const count = isFan(from) && isFoundation(to) ? chainTo(position, to).length : 0;
  return count > 0 ? { from, to, count } : undefined;
}

function narrate(before: Position, step: Step, game: Game, language: Language): string {
  const after = game.position;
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
  const offer = chainOffer(game);
  const news = [
    uncovered.length > 0 && words.uncovered(uncovered),
    closed > 0 && (action.isChain ? words.fansClosed(closed) : words.fanClosed),
    offer && words.canFollow(offer.count),
  ];
  return [told, ...news].filter(Boolean).join(' ');
}

/** Plays a step that the engine accepts. */
export function playStep(context: Context, step: Step): void {
  const before = context.game.position;
  context.setGame(advance(context.game, [step]), cardsMovedBy(before, step));
  context.say('narration', narrate(before, step, context.game, context.language));
}

export function playListed(context: Context, index: number, revision: number): void {
  const move = revision === context.state.revision ? legalMoves(context.game.position)[index] : undefined;
  if (move) playStep(context, [move]);
  else context.say('refusal', playWords[context.language].tooLate);
}

export const refuse = (context: Context, refusal: Refusal): void =>
  context.say('refusal', sentence(describeRefusal(refusal, context.language)));

/** The step that takes `count` cards of the run along the route, or as many of them as fit. */
const runAlong = (position: Position, from: Pile, route: Route, count: number): Step =>
  runsAlong(position, from, route).slice(0, count).at(-1)!;

/** Moves up to so many cards of the pile's run, top card first. */
export function moveCard(context: Context, from: Pile, to: Pile, count = 1): void {
  const { position } = context.game;
  const words = playWords[context.language];
  const route = routesOf(position, from).find((route) => route.to === to);
  if (count > Math.max(1, runLength(position, from)))
    return context.say('refusal', pileWords[context.language].onlyTop);
  if (!route) {
    const refusal = sentence(describeRefusal(refusalOf(position, makeMove(from, to))!, context.language));
    return context.say('refusal', count > 1 ? `${words.topFirst} ${refusal}` : refusal);
  }
  playStep(context, runAlong(position, from, route, count));
}

/** A card's ways to a foundation, shortest first. Where both take it as they stand, that choice is the player's. Says why if there is none. */
function homeRoutes(context: Context, from: Pile): Route[] {
  const { position } = context.game;
  const words = playWords[context.language];
  const refusal: Refusal | undefined = isWon(position)
    ? { reason: 'gameWon' }
    : refusalToLift(position, from);
  const card = topOf(position, from)!;
  const routes = routesOf(position, from).filter(({ to }) => isFoundation(to));
  const [first, second] = routes;
  if (refusal) refuse(context, refusal);
  else if (!first) context.say('refusal', isFan(from) ? words.noHome(card) : words.alreadyHome(card));
  else if (second?.step.length === 1) context.say('refusal', words.choose(card));
  else return routes;
  return [];
}

/** Where a slide opens both foundations to a run, it goes to the one that takes more of it. */
export function playHome(context: Context, from: Pile, count = 1): void {
  const plays = homeRoutes(context, from).map((route) => {
    const step = runAlong(context.game.position, from, route, count);
    return { step, followers: step.length - route.step.length };
  });
  const [best] = plays.sort((a, b) => b.followers - a.followers);
  if (best) playStep(context, best.step);
}

/** A fan's top card goes home with its chain; a foundation takes the chain that is waiting for it. */
export function playChain(context: Context, from: Pile, to?: Foundation): void {
  const { position } = context.game;
  if (isFoundation(from) && !to && !isWon(position)) {
    const step = chainTo(position, from);
    return step.length > 0
      ? playStep(context, step)
      : context.say('refusal', playWords[context.language].noChain);
  }
  const route = to ? routesOf(position, from).find((route) => route.to === to) : homeRoutes(context, from)[0];
  if (route) playStep(context, chainAlong(position, route));
  else if (to) moveCard(context, from, to);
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
