import { actionOf, cardsMovedBy } from '../engine/action';
import { canRedo, canUndo, restart as restarted, seek, type Game } from '../engine/game';
import type { Language } from '../text/language';
import { describeAction, playWords } from '../text/play';
import type { Context } from './state';

// Undo, redo and restart within the game on show.

const nextStepOf = (game: Game, language: Language): string =>
  describeAction(actionOf(game.position, game.steps[game.cursor]!), language);

export function undo(context: Context): void {
  const { state, language } = context;
  const words = playWords[language];
  if (state.search?.what === 'deal') context.cancelSearch();
  else if (context.game.restartedFrom !== undefined) {
    context.setGame(seek(context.game, context.game.restartedFrom));
    context.say('info', words.restartUndone);
  } else if (canUndo(context.game)) {
    const game = seek(context.game, context.game.cursor - 1);
    context.setGame(game, cardsMovedBy(game.position, game.steps[game.cursor]!).reverse());
    context.say('narration', words.undone(nextStepOf(game, language)));
  } else context.say('refusal', words.nothingToUndo);
}

export function redo(context: Context): void {
  const { game, language } = context;
  if (!canRedo(game)) return context.say('refusal', playWords[language].nothingToRedo);
  context.setGame(seek(game, game.cursor + 1), cardsMovedBy(game.position, game.steps[game.cursor]!));
  context.say('narration', playWords[language].redone(nextStepOf(game, language)));
}

export function restart(context: Context): void {
  if (context.game.cursor > 0) context.setGame(restarted(context.game));
  context.say('info', playWords[context.language][canUndo(context.game) ? 'restarted' : 'nothingToUndo']);
}
