import { cardsOf, type Cause } from '../../coach/cause';
import { seek, type Game } from '../../engine/game';
import type { Position } from '../../engine/position';
import type { Highlight } from '../../protocol/snapshot';
import type { Context, Judgement } from '../state';
import { findCause } from './findings';
import type { ProofCache } from './proof-cache';

/** What is proved after the player's last step. It gives nothing once they have moved on. */
export async function judgementOf(context: Context, signal: AbortSignal): Promise<Judgement | undefined> {
  const { game, proofs } = context;
  const { verdict } = await proofs.askInGame(game, signal, game.cursor > 0);
  // The step is blamed only if the win is proved before it.
  if (verdict === 'lost') await proofs.askInGame(seek(game, game.cursor - 1), signal);
  const cause = verdict === 'lost' ? await findCause(game, context, signal) : undefined;
  return signal.aborted || context.game !== game ? undefined : { verdict, cause };
}

/** The game at the latest position before its cursor that is proved winnable, or else at its start. */
export function lastKnownWin(game: Game, proofs: ProofCache): Game {
  do game = seek(game, game.cursor - 1);
  while (game.cursor > 0 && proofs.known(game.position)?.verdict !== 'winnable');
  return game;
}

export const highlightOfCause = (cause: Cause | undefined, position: Position): Highlight | undefined =>
  cause && {
    piles: 'closed' in cause && cause.closed ? [cause.closed] : [],
    rotate: false,
    cards: cardsOf(cause, position),
  };
