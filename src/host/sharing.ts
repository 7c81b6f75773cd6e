import * as vscode from 'vscode';
import { MAX_BYTES, TOO_LARGE, parseGame, type Problem } from '../notation/read';
import { makeGame } from '../notation/write';
import { describeProblem } from '../text/notation';
import { resultLine, sharingWords } from '../text/sharing';
import type { App } from './app';
import { makeLink, parseLink } from './link';
import { freshRecord } from '../play/records';

async function copy({ parlour }: App, text: string, done: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  parlour.table.say('info', done);
}

export const copyGame = (app: App): Promise<void> =>
  copy(app, makeGame(app.parlour.table.game), sharingWords[app.language].gameCopied);

export const copyResult = (app: App): Promise<void> =>
  copy(
    app,
    resultLine(app.parlour.table.session.current, app.language),
    sharingWords[app.language].resultCopied,
  );

export async function copyLink(app: App): Promise<void> {
  const { table } = app.parlour;
  const { deal, start } = table.game;
  const words = sharingWords[app.language];
  if (deal === undefined) return table.say('refusal', words.noDealNumber);
  const path = makeLink({ deal, rotations: start.rotations });
  await copy(app, `${vscode.env.uriScheme}://${app.context.extension.id}${path}`, words.linkCopied);
}

export async function openLink(app: App, uri: vscode.Uri): Promise<void> {
  const link = parseLink(uri.path, uri.query);
  if (!link) return void vscode.window.showErrorMessage(sharingWords[app.language].badLink);
  await app.atTable(({ dealer }) => dealer.deal(link.deal, 'numbered', link.rotations), { needsGame: false });
}

/** Only the code: an error's message holds the file's name, which a notification could turn into a link. */
const causeOf = (error: unknown): string =>
  error instanceof vscode.FileSystemError ? error.code : 'Unknown';

export async function exportGame({ parlour: { table }, language }: App, argument: unknown): Promise<void> {
  const words = sharingWords[language];
  const { game } = table;
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const defaultUri = folder && vscode.Uri.joinPath(folder, `crescent-${game.deal ?? 'game'}.txt`);
  const options = { defaultUri, title: words.exportTitle };
  const uri = argument instanceof vscode.Uri ? argument : await vscode.window.showSaveDialog(options);
  if (!uri) return;
  try {
    await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(makeGame(game)));
    table.say('info', words.exported);
  } catch (error) {
    void vscode.window.showErrorMessage(words.cannotWrite(words.cause(causeOf(error))));
  }
}

function refuseImport({ language }: App, problem: Problem): void {
  void vscode.window.showErrorMessage(sharingWords[language].notImported(describeProblem(problem, language)));
}

function importGame(app: App, input: string | Uint8Array): void {
  const reading = parseGame(input);
  if (reading.ok) app.parlour.dealer.put(freshRecord(reading.game, 'imported'));
  else refuseImport(app, reading.problem);
}

export async function importClipboard(app: App): Promise<void> {
  importGame(app, await vscode.env.clipboard.readText());
}

export async function importFile(app: App, argument: unknown): Promise<void> {
  const words = sharingWords[app.language];
  const [uri] =
    argument instanceof vscode.Uri
      ? [argument]
      : ((await vscode.window.showOpenDialog({ title: words.importTitle })) ?? []);
  if (!uri) return;
  try {
    if ((await vscode.workspace.fs.stat(uri)).size > MAX_BYTES) return refuseImport(app, TOO_LARGE);
    importGame(app, await vscode.workspace.fs.readFile(uri));
  } catch (error) {
    void vscode.window.showErrorMessage(words.notImported(words.cause(causeOf(error))));
  }
}
