import type { Game } from '../../../engine/game';
import type { Puzzle } from '../../../puzzles/puzzle';
import type { Language } from '../../../text/language';
import type { Context, Judgement } from '../../state';

/** What a kind of puzzle asks of the player. One of their own mistakes has no listed puzzle. */
export interface Task<Listed = Puzzle> {
  describe(puzzle: Listed, game: Game, language: Language): string;
  /** Judges the position on the table. It gives nothing once the player has moved on. */
  judge(puzzle: Listed, context: Context, signal: AbortSignal): Promise<Judgement | undefined>;
  /** One sentence on what the player's own moves did. */
  praise(puzzle: Listed, game: Game, judgement: Judgement, language: Language): string;
  /** Why the player has failed, where that is not a lost game. */
  explain?(puzzle: Listed, game: Game, language: Language): string;
  /** Makes the hints follow a way that meets the task. False if there is none. Without it, any win will do. */
  advise?(puzzle: Listed, context: Context): Promise<boolean>;
  /** It takes a few moves, so Try again starts over. */
  readonly isShort?: boolean;
  readonly forbidsRotation?: boolean;
  /** A task with a limit of moves has them counted in its own way. */
  readonly countMoves?: (game: Game) => number;
}
