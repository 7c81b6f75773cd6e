import * as vscode from 'vscode';
import { actionOf } from '../engine/action';
import { parseDealNumber } from '../engine/deal';
import { legalMoves } from '../engine/rules';
import { DIFFICULTIES, type Difficulty } from '../engine/verdict';
import { parseGame } from '../notation/read';
import { openDeal } from '../play/dealing';
import { snapshotOf } from '../play/snapshot';
import type { Context } from '../play/state';
import type { ArgumentOf } from '../protocol/actions';
import type { Command } from '../protocol/commands';
import { groupsOf, type MenuName } from '../protocol/menus';
import { PUZZLE_COUNT, THEMES } from '../puzzles/puzzle';
import { dealWords } from '../text/deals';
import { hostWords } from '../text/host';
import { themeName } from '../text/ideas';
import { capitalise, type Language } from '../text/language';
import { names, spoken } from '../text/names';
import { describeProblem } from '../text/notation';
import { describeAction } from '../text/play';
import { puzzleWords } from '../text/puzzles';
import { tableWords } from '../text/table';
import { pick } from './quick-pick';
import { openReading, puzzleIn } from './sharing';

/** What every question is asked with. */
export interface Asking {
  readonly ignoreFocusOut: boolean;
}

/** Why the text gives nothing to play. */
function faultIn(text: string, language: Language): string | undefined {
  const reading = parseGame(text);
  if (reading.ok || puzzleIn(reading.problem)) return undefined;
  const { problem } = reading;
  if (['empty', 'noGame', 'badDeal'].includes(problem.reason)) return dealWords[language].badNumber();
  return `${capitalise(describeProblem({ ...problem, line: undefined }, language))}.`;
}

export async function askDeal({ language }: Context, asking: Asking): Promise<string | undefined> {
  const validateInput = (text: string): string | undefined => faultIn(text, language);
  return vscode.window.showInputBox({ ...asking, prompt: dealWords[language].askNumber, validateInput });
}

/** Takes whatever Import takes. A deal that names no rotations gets those of the setting. */
export async function playDeal(context: Context, given: unknown): Promise<void> {
  // As text, 1.234 would be read as thousands.
  const text = typeof given === 'string' || Number.isInteger(given) ? String(given) : '';
  const number = parseDealNumber(text);
  if (number) return openDeal(context, number);
  const fault = faultIn(text, context.language);
  if (fault) return void vscode.window.showErrorMessage(fault);
  const reading = parseGame(text);
  if (!reading.ok || !reading.game.deal || reading.game.cursor > 0) return openReading(context, reading);
  const { deal, start } = reading.game;
  await openDeal(context, deal, reading.rotationsFrom === 'default' ? undefined : start.rotations);
}

/** Offers what one of the table's menus holds. */
export async function chooseFromMenu(
  { state, language }: Context,
  asking: Asking,
  name: MenuName,
): Promise<Command | undefined> {
  const words = tableWords[language];
  const items = groupsOf(name, state.session ? snapshotOf(state).idle : []).flatMap((group) => [
    { label: '', kind: vscode.QuickPickItemKind.Separator, command: undefined },
    ...group.map(([command, icon]) => ({ label: `$(${icon}) ${words.menu[command]}`, command })),
  ]);
  const picked = await pick(items.slice(1), {
    ...asking,
    placeHolder: words.menuName[name],
  });
  return picked?.command;
}

export async function chooseDifficulty(
  { language }: Context,
  asking: Asking,
): Promise<Difficulty | undefined> {
  const words = dealWords[language];
  const items = DIFFICULTIES.map((level) => ({
    level,
    label: words.difficulty[level],
    description: words.difficultyDetail[level],
  }));
  const picked = await vscode.window.showQuickPick(items, { ...asking, placeHolder: words.askDifficulty });
  return picked?.level;
}

/** A theme's name, or a puzzle's number as it was typed. */
export async function choosePuzzle({ language }: Context, asking: Asking): Promise<string | undefined> {
  const words = puzzleWords[language];
  const themes = THEMES.map((theme) => ({ theme, label: themeName(theme, language) }));
  const items = [...themes, { theme: undefined, label: words.byNumber }];
  const picked = await pick(items, { ...asking, placeHolder: words.askWhich });
  if (!picked || picked.theme) return picked?.theme;
  const validateInput = (text: string): string | undefined =>
    (parseDealNumber(text) ?? Infinity) <= PUZZLE_COUNT ? undefined : words.badNumber(PUZZLE_COUNT);
  return vscode.window.showInputBox({ ...asking, prompt: words.askNumber, validateInput });
}

export async function askMove(
  context: Context,
  asking: Asking,
): Promise<ArgumentOf<'playListed'> | undefined> {
  const { state, language } = context;
  const { position } = context.game;
  const items = legalMoves(position).map((move, index) => ({
    index,
    // In words, so that a move can be found by typing and is read out well.
    label: capitalise(spoken(describeAction(actionOf(position, [move]), language), names[language])),
    description: move,
  }));
  if (items.length === 0) return void context.say('refusal', hostWords[language].noLegalMove);
  const placeHolder = hostWords[language].askMove;
  const picked = await vscode.window.showQuickPick(items, {
    ...asking,
    placeHolder,
    matchOnDescription: true,
  });
  return picked && { index: picked.index, revision: state.revision };
}
