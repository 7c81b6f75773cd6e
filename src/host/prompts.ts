import * as vscode from 'vscode';
import { actionOf } from '../engine/action';
import { parseDealNumber } from '../engine/deal';
import { legalMoves } from '../engine/rules';
import { DIFFICULTIES, type Difficulty } from '../engine/verdict';
import { dealNumbered } from '../play/dealing';
import { playStep } from '../play/moves';
import type { Context } from '../play/state';
import { PUZZLE_COUNT } from '../puzzles/catalog';
import { THEMES } from '../puzzles/puzzle';
import { dealWords } from '../text/deals';
import { hostWords } from '../text/host';
import { themeName } from '../text/ideas';
import { capitalise, type Language } from '../text/language';
import { names, spoken } from '../text/names';
import { describeAction, playWords } from '../text/play';
import { puzzleWords } from '../text/puzzles';

export async function playDeal(context: Context, argument: unknown): Promise<void> {
  const words = dealWords[context.language];
  const validateInput = (text: string): string | undefined =>
    parseDealNumber(text) ? undefined : words.badNumber();
  const given = argument ?? (await vscode.window.showInputBox({ prompt: words.askNumber, validateInput }));
  if (given === undefined) return;
  // As text, 1.234 would be read as thousands.
  const isReadable = typeof given === 'string' || Number.isInteger(given);
  const deal = isReadable ? parseDealNumber(String(given)) : undefined;
  if (deal) dealNumbered(context, deal, 'numbered');
  else void vscode.window.showErrorMessage(words.badNumber());
}

export async function chooseDifficulty(language: Language): Promise<Difficulty | undefined> {
  const words = dealWords[language];
  const items = DIFFICULTIES.map((level) => ({
    level,
    label: words.difficulty[level],
    description: words.difficultyDetail[level],
  }));
  const picked = await vscode.window.showQuickPick(items, { placeHolder: words.askDifficulty });
  return picked?.level;
}

/** A theme's name, or a puzzle's number as it was typed. */
export async function choosePuzzle(language: Language): Promise<string | undefined> {
  const words = puzzleWords[language];
  const themes = THEMES.map((theme) => ({ theme, label: themeName(theme, language) }));
  const items = [...themes, { theme: undefined, label: words.byNumber }];
  const picked = await vscode.window.showQuickPick(items, { placeHolder: words.askWhich });
  if (!picked || picked.theme) return picked?.theme;
  const validateInput = (text: string): string | undefined =>
    (parseDealNumber(text) ?? Infinity) <= PUZZLE_COUNT ? undefined : words.badNumber(PUZZLE_COUNT);
  return vscode.window.showInputBox({ prompt: words.askNumber, validateInput });
}

export async function playMove(context: Context): Promise<void> {
  const { state, language } = context;
  const { position } = context.game;
  const items = legalMoves(position).map((move) => ({
    move,
    // In words, so that a move can be found by typing and is read out well.
    label: capitalise(spoken(describeAction(actionOf(position, [move]), language), names[language])),
    description: move,
  }));
  if (items.length === 0) return context.say('refusal', hostWords[language].noLegalMove);
  const placeHolder = hostWords[language].askMove;
  const picked = await vscode.window.showQuickPick(items, { placeHolder, matchOnDescription: true });
  if (!picked) return;
  if (context.state.revision === state.revision) playStep(context, [picked.move]);
  else context.say('refusal', playWords[language].tooLate);
}
