import * as vscode from 'vscode';
import { makeLink } from '../notation/link';
import { MAX_BYTES, TOO_LARGE, parseGame, type Problem, type Reading } from '../notation/read';
import { makeGame } from '../notation/write';
import { openDeal, putOnTable } from '../play/dealing';
import { openPuzzle } from '../play/puzzles/opening';
import { freshGame, isGame } from '../play/records';
import type { Context } from '../play/state';
import { PUZZLE_COUNT } from '../puzzles/puzzle';
import { resultOf, shownRating } from '../statistics/outcome';
import { describeProblem } from '../text/notation';
import { resultLine, sharingWords } from '../text/sharing';
import { causeOf, readUpTo, type FileDialogs } from './file-dialogs';

async function copy(context: Context, text: string, done: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  context.say('info', done);
}

export const copyGame = (context: Context): Promise<void> =>
  copy(context, makeGame(context.game), sharingWords[context.language].gameCopied);

export async function copyResult(context: Context): Promise<void> {
  const {
    shown: { record },
    mode,
    language,
  } = context;
  const results = await context.loadResults();
  const shared = mode.share?.(record, context.state);
  if (!shared && !isGame(record)) return context.say('refusal', sharingWords[language].noResult);
  const line =
    shared?.result() ??
    resultLine({ ...record, rating: shownRating(record) }, resultOf(record, results), language);
  await copy(context, line, sharingWords[language].resultCopied);
}

export async function copyLink(context: Context, extensionId: string): Promise<void> {
  const { deal, start } = context.game;
  const words = sharingWords[context.language];
  const shared = context.mode.share?.(context.shown.record, context.state);
  const path = shared?.path ?? (deal && makeLink({ deal, rotations: start.rotations }));
  if (!path) return context.say('refusal', words.noDealNumber);
  await copy(context, `${vscode.env.uriScheme}://${extensionId}${path}`, words.linkCopied);
}

export async function exportGame(context: Context, dialogs: FileDialogs, target: unknown): Promise<void> {
  const { game, language } = context;
  const words = sharingWords[language];
  const proposal = {
    title: words.exportTitle,
    name: `crescent-${game.deal ?? 'game'}.txt`,
    suitsWorkspace: true,
  };
  try {
    if (await dialogs.save(target, proposal, () => makeGame(game))) context.say('info', words.exported);
  } catch (error) {
    void vscode.window.showErrorMessage(words.cannotWrite(causeOf(error, language)));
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

/** A deal that comes with no moves opens as its link does. */
export async function openReading(context: Context, reading: Reading): Promise<void> {
  if (!reading.ok) {
    const puzzle = puzzleIn(reading.problem);
    if (puzzle) await openPuzzle(context, puzzle);
    else refuseImport(context, reading.problem);
    return;
  }
  const { game } = reading;
  if (game.deal !== undefined && game.steps.length === 0)
    await openDeal(context, game.deal, game.start.rotations);
  else putOnTable(context, { record: freshGame(game, 'imported') });
}

export async function importFile(context: Context, uri: vscode.Uri): Promise<void> {
  const { language } = context;
  let bytes: Uint8Array | undefined;
  try {
    bytes = await readUpTo(uri, MAX_BYTES);
  } catch (error) {
    return void vscode.window.showErrorMessage(sharingWords[language].notImported(causeOf(error, language)));
  }
  return bytes ? openReading(context, parseGame(bytes)) : refuseImport(context, TOO_LARGE);
}
