import * as vscode from 'vscode';
import { makeLink } from '../notation/link';
import { MAX_BYTES, TOO_LARGE, parseGame, type Problem, type Reading } from '../notation/read';
import { makeGame } from '../notation/write';
import { dealNumbered, putOnTable } from '../play/dealing';
import { START_PUZZLE } from '../play/puzzles/opening';
import { freshRecord } from '../play/records';
import type { Context } from '../play/state';
import { PUZZLE_COUNT } from '../puzzles/catalog';
import { resultOf } from '../statistics/outcome';
import type { Language } from '../text/language';
import { describeProblem } from '../text/notation';
import { resultLine, sharingWords } from '../text/sharing';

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

export async function exportGame(context: Context, argument: unknown, homeFolder = '/'): Promise<void> {
  const { game, language } = context;
  const words = sharingWords[language];
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(homeFolder);
  const defaultUri = vscode.Uri.joinPath(folder, `crescent-${game.deal ?? 'game'}.txt`);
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

/** The puzzle that a text names, if there is such a one. */
export const puzzleIn = (problem: Problem): number | undefined =>
  problem.reason === 'puzzle' && problem.puzzle >= 1 && problem.puzzle <= PUZZLE_COUNT
    ? problem.puzzle
    : undefined;

/** A pasted link opens as a clicked one does. */
export async function openReading(context: Context, reading: Reading): Promise<void> {
  if (!reading.ok) {
    const puzzle = puzzleIn(reading.problem);
    if (puzzle) await START_PUZZLE.puzzle!.run(context, puzzle);
    else refuseImport(context, reading.problem);
    return;
  }
  const { game, rotationsFrom } = reading;
  if (rotationsFrom === 'link' && game.cursor === 0)
    dealNumbered(context, game.deal!, 'numbered', game.start.rotations);
  else putOnTable(context, { record: freshRecord(game, 'imported') });
}

export async function importClipboard(context: Context): Promise<void> {
  await openReading(context, parseGame(await vscode.env.clipboard.readText()));
}

export async function askFile(language: Language): Promise<vscode.Uri | undefined> {
  return (await vscode.window.showOpenDialog({ title: sharingWords[language].importTitle }))?.[0];
}

export async function importFile(context: Context, uri: vscode.Uri): Promise<void> {
  const words = sharingWords[context.language];
  let bytes: Uint8Array;
  try {
    if ((await vscode.workspace.fs.stat(uri)).size > MAX_BYTES) return refuseImport(context, TOO_LARGE);
    bytes = await vscode.workspace.fs.readFile(uri);
  } catch (error) {
    return void vscode.window.showErrorMessage(words.notImported(words.cause(causeOf(error))));
  }
  await openReading(context, parseGame(bytes));
}
