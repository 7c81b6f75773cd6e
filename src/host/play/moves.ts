import { actionOf, cardsMovedBy } from '../../engine/action';
import type { Rank, Suit } from '../../engine/cards';
import { finishOf } from '../../engine/finish';
import { advance } from '../../engine/game';
import { ROTATE, makeMove, type Step } from '../../engine/moves';
import { isFan, isFoundation, type Pile } from '../../engine/piles';
import { isWon, topOf, type Position } from '../../engine/position';
import { refusalOf, refusalToLift, type Refusal } from '../../engine/rules';
import { routesOf, slideTo } from '../../engine/slide';
import { sentence, type Language } from '../../text/language';
import { describeAction, playWords } from '../../text/play';
import { describeRefusal } from '../../text/refusals';
import type { Table } from './table';

function narrate(before: Position, step: Step, after: Position, language: Language): string {
  const words = playWords[language];
  const action = actionOf(before, step);
  if (action.kind === 'rotate') return words.rotated(after.rotations);
  const told = sentence(describeAction(action, language));
  if (isWon(after)) return `${told} ${words.won}`;
  if (action.kind !== 'move' || !isFan(action.from)) return told;
  const uncovered = topOf(after, action.from);
  return `${told} ${uncovered === undefined ? words.fanClosed : words.uncovered(uncovered)}`;
}

/** Plays a step that the engine accepts. */
export function playStep(table: Table, step: Step): void {
  if (table.aside?.isReadOnly) return table.say('refusal', playWords[table.language].readOnly);
  const before = table.game.position;
  table.setGame(advance(table.game, [step]), cardsMovedBy(before, step));
  table.say('narration', narrate(before, step, table.game.position, table.language));
}

const refuse = (table: Table, refusal: Refusal): void =>
  table.say('refusal', sentence(describeRefusal(refusal, table.language)));

export function moveCard(table: Table, from: Pile, to: Pile): void {
  const { position } = table.game;
  const route = routesOf(position, from).find((route) => route.to === to);
  if (route) playStep(table, route.step);
  else refuse(table, refusalOf(position, makeMove(from, to))!);
}

/** Plays a card to its foundation, unless both take it as they stand: that choice is the player's. */
export function playHome(table: Table, from: Pile): void {
  const { position } = table.game;
  const words = playWords[table.language];
  const refusal = refusalToLift(position, from);
  if (refusal) return refuse(table, refusal);
  const card = topOf(position, from)!;
  const [first, second] = routesOf(position, from).filter(({ to }) => isFoundation(to));
  if (!first) table.say('refusal', isFan(from) ? words.noHome(card) : words.alreadyHome(card));
  else if (second?.step.length === 1) table.say('refusal', words.choose(card));
  else playStep(table, first.step);
}

export function slide(table: Table, suit: Suit, point: Rank): void {
  const step = slideTo(table.game.position, suit, point);
  if (step?.length) playStep(table, step);
}

export function rotate(table: Table): void {
  const refusal = refusalOf(table.game.position, ROTATE);
  if (refusal) refuse(table, refusal);
  else playStep(table, [ROTATE]);
}

export function finish(table: Table): void {
  const step = finishOf(table.game.position);
  if (step) playStep(table, step);
  else if (isWon(table.game.position)) refuse(table, { reason: 'gameWon' });
  else table.say('refusal', playWords[table.language].cannotFinish);
}
