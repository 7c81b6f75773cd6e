import * as vscode from 'vscode';
import { actionOf } from '../engine/action';
import { parseDealNumber } from '../engine/deal';
import { legalMoves } from '../engine/rules';
import { DIFFICULTIES } from '../engine/verdict';
import { dealWords } from '../text/deals';
import { hostWords } from '../text/host';
import { capitalise } from '../text/language';
import { names, spoken } from '../text/names';
import { describeAction, playWords } from '../text/play';
import type { App } from './app';
import { playStep } from './play/moves';

export async function playDeal({ parlour, language }: App, argument: unknown): Promise<void> {
  const words = dealWords[language];
  const validateInput = (text: string): string | undefined =>
    parseDealNumber(text) ? undefined : words.badNumber();
  const given = argument ?? (await vscode.window.showInputBox({ prompt: words.askNumber, validateInput }));
  if (given === undefined) return;
  // As text, 1.234 would be read as thousands.
  const isReadable = typeof given === 'string' || Number.isInteger(given);
  const deal = isReadable ? parseDealNumber(String(given)) : undefined;
  if (deal) parlour.dealer.deal(deal, 'numbered');
  else void vscode.window.showErrorMessage(words.badNumber());
}

export async function chooseDifficulty(app: App): Promise<void> {
  const words = dealWords[app.language];
  const items = DIFFICULTIES.map((level) => ({
    level,
    label: words.difficulty[level],
    description: words.difficultyDetail[level],
  }));
  const picked = await vscode.window.showQuickPick(items, { placeHolder: words.askDifficulty });
  if (picked) await app.run('newDeal', picked.level);
}

export async function playMove({ parlour: { table }, language }: App): Promise<void> {
  const { revision } = table;
  const { position } = table.game;
  const items = legalMoves(position).map((move) => ({
    move,
    // In words, so that a move can be found by typing and is read out well.
    label: capitalise(spoken(describeAction(actionOf(position, [move]), language), names[language])),
    description: move,
  }));
  if (items.length === 0) return table.say('refusal', hostWords[language].noLegalMove);
  const placeHolder = hostWords[language].askMove;
  const picked = await vscode.window.showQuickPick(items, { placeHolder, matchOnDescription: true });
  if (!picked) return;
  if (table.revision === revision) playStep(table, [picked.move]);
  else table.say('refusal', playWords[language].tooLate);
}
