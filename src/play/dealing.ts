import * as v from 'valibot';
import { dealPosition, randomDealNumber } from '../engine/deal';
import { newGame } from '../engine/game';
import { STANDARD_ROTATIONS } from '../engine/position';
import type { Difficulty } from '../engine/verdict';
import type { Origin } from '../store/record';
import { dealWords } from '../text/deals';
import { playWords } from '../text/play';
import type { Wish } from './analysis/deal-finder';
import { freshRecord } from './records';
import { isUnfinished, type OpenedGame } from './session';
import { action, type ActionSpec, type Context, type State } from './state';

const SEARCH_MS = 10_000;
/** With no game on the table there is no place to show progress, so the first search is short. */
const FIRST_SEARCH_MS = 2000;

/** The winnable deal that is wanted next. Asking for a difficulty asks for one, whatever the settings say. */
export function wishOf({ settings, session }: State, asked?: Difficulty): Wish | undefined {
  const { deals, difficulty, rotations } = settings;
  if (!asked && deals === 'random') return undefined;
  // A newcomer's first game is an easy one.
  const unchosen = session ? undefined : 'easy';
  return { rotations, difficulty: asked ?? (difficulty === 'any' ? unchosen : difficulty) };
}

export function putOnTable(context: Context, opened: OpenedGame): void {
  const { record } = opened;
  const words = dealWords[context.language];
  const left = context.state.session?.record;
  context.session.begin(opened);
  context.show();
  const dealt = record.played ? words.resumed : words.dealt(record.game.deal);
  const wayBack = record.game.steps.length === 0 ? words.undoReturns : words.previousKept;
  if (left && left.id !== record.id && isUnfinished(left)) context.say('info', `${dealt} ${wayBack}`);
  else context.say('narration', dealt);
}

export function dealNumbered(
  context: Context,
  deal: number,
  origin: Origin,
  rotations: number = context.state.settings.rotations,
): void {
  putOnTable(context, { record: freshRecord(newGame(dealPosition(deal, rotations), deal), origin) });
}

export async function newDeal(context: Context, difficulty?: Difficulty): Promise<void> {
  const { state, deals, proofs } = context;
  const wish = wishOf(state, difficulty);
  if (!wish) return dealNumbered(context, randomDealNumber(), 'random');
  const ms = state.session ? SEARCH_MS : FIRST_SEARCH_MS;
  const spare = deals.takeSpare(wish);
  const search = spare
    ? { found: spare }
    : await context.search({ what: 'deal' }, (signal) => deals.find(wish, ms, signal));
  if (!search) return;
  if (!search.found) {
    dealNumbered(context, randomDealNumber(), 'random');
    return context.say('info', dealWords[context.language].noneFound(wish.rotations));
  }
  const { deal, line } = search.found;
  const start = dealPosition(deal, wish.rotations);
  proofs.learn(start, line);
  const rating = { verdict: proofs.known(start)?.verdict ?? 'unknown', difficulty: wish.difficulty } as const;
  putOnTable(context, { record: freshRecord(newGame(start, deal), 'winnable', rating) });
}

export async function openDaily(context: Context, deal: number): Promise<void> {
  const opened = await context.session.openDaily(deal);
  if (opened) putOnTable(context, opened);
  else dealNumbered(context, deal, 'daily', STANDARD_ROTATIONS);
}

export function previousGame(context: Context): void {
  const words = playWords[context.language];
  if (!context.state.session?.previous) return context.say('refusal', words.noPreviousGame);
  context.session.goBack();
  context.show();
  context.say('info', words.backToGame);
}

/** An action whose argument is the id of a saved game. */
export const withSavedGame = (run: (context: Context, opened: OpenedGame) => unknown): ActionSpec =>
  action({
    argument: v.string(),
    async run(context, id) {
      const opened = await context.session.open(id);
      return opened ? run(context, opened) : context.say('refusal', dealWords[context.language].gone);
    },
  });
