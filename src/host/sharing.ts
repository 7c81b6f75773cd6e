import * as vscode from 'vscode';
import { MAX_BYTES, TOO_LARGE, parseGame, type Problem } from '../notation/read';
import { makeGame } from '../notation/write';
import { putOnTable } from '../play/dealing';
import { freshRecord } from '../play/records';
import type { Context } from '../play/state';
import { resultOf } from '../statistics/outcome';
import { describeProblem } from '../text/notation';
import { resultLine, sharingWords } from '../text/sharing';
import { makeLink } from './link';

async function copy(context: Context, text: string, done: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  context.say('info', done);
}

export const copyGame = (context: Context): Promise<void> =>
  copy(context, makeGame(context.game), sharingWords[context.language].gameCopied);

export async function copyResult(context: Context): Promise<void> {
  const { shown, language } = context;
  if (shown.share)
    return copy(context, shown.share.result(context.state), sharingWords[language].resultCopied);
  const record = shown.record ?? freshRecord(shown.game, 'imported');
  const result = resultOf(record, await context.loadResults());
  await copy(context, resultLine(record, result, language), sharingWords[language].resultCopied);
}

export async function copyLink(context: Context, extensionId: string): Promise<void> {
  const { deal, start } = context.game;
  const words = sharingWords[context.language];
  const path = context.shown.share?.path ?? (deal && makeLink({ deal, rotations: start.rotations }));
  if (!path) return context.say('refusal', words.noDealNumber);
  await copy(context, `${vscode.env.uriScheme}://${extensionId}${path}`, words.linkCopied);
}

/** Only the code: an error's message holds the file's name, which a notification could turn into a link. */
const causeOf = (error: unknown): string =>
  error instanceof vscode.FileSystemError ? error.code : 'Unknown';

export async function exportGame(context: Context, argument: unknown): Promise<void> {
  const { game, language } = context;
  const words = sharingWords[language];
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const defaultUri = folder && vscode.Uri.joinPath(folder, `crescent-${game.deal ?? 'game'}.txt`);
  const options = { defaultUri, title: words.exportTitle };
  const uri = argument instanceof vscode.Uri ? argument : await vscode.window.showSaveDialog(options);
  if (!uri) return;
  try {
    await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(makeGame(game)));
    context.say('info', words.exported);
  } catch (error) {
    void vscode.window.showErrorMessage(words.cannotWrite(words.cause(causeOf(error))));
  }
}

function refuseImport({ language }: Context, problem: Problem): void {
  void vscode.window.showErrorMessage(sharingWords[language].notImported(describeProblem(problem, language)));
}

function importGame(context: Context, input: string | Uint8Array): void {
  const reading = parseGame(input);
  if (reading.ok) putOnTable(context, { record: freshRecord(reading.game, 'imported') });
  else refuseImport(context, reading.problem);
}

export async function importClipboard(context: Context): Promise<void> {
  importGame(context, await vscode.env.clipboard.readText());
}

export async function importFile(context: Context, argument: unknown): Promise<void> {
  const words = sharingWords[context.language];
  const [uri] =
    argument instanceof vscode.Uri
      ? [argument]
      : ((await vscode.window.showOpenDialog({ title: words.importTitle })) ?? []);
  if (!uri) return;
  try {
    if ((await vscode.workspace.fs.stat(uri)).size > MAX_BYTES) return refuseImport(context, TOO_LARGE);
    importGame(context, await vscode.workspace.fs.readFile(uri));
  } catch (error) {
    void vscode.window.showErrorMessage(words.notImported(words.cause(causeOf(error))));
  }
}
