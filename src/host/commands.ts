import * as vscode from 'vscode';
import { dailyDealNumber } from '../engine/deal';
import { DIFFICULTIES } from '../engine/verdict';
import { LESSONS } from '../lessons/ids';
import type { Command } from '../protocol/commands';
import { hostWords } from '../text/host';
import type { App } from './app';
import { Lesson } from './play/lesson';
import { finish, rotate } from './play/moves';
import { startReview } from './play/review';
import { chooseDifficulty, playDeal, playMove } from './prompts';
import { copyGame, copyLink, copyResult, exportGame, importClipboard, importFile } from './sharing';

interface CommandSpec {
  readonly run: (app: App, argument: unknown) => unknown;
  /** It brings its own game to the table, and later input is meant for that game. */
  readonly deals?: boolean;
  /** It may put a question to the player. */
  readonly asks?: boolean;
  /** It does not open the table. */
  readonly awayFromTable?: boolean;
}

function toggleCoach({ config, parlour, language }: App): Promise<void> {
  parlour.table.say(
    'narration',
    config.settings.coach ? hostWords[language].coachOff : hostWords[language].coachOn,
  );
  return config.toggle('coach');
}

export const COMMAND_TABLE: Readonly<Record<Command, CommandSpec>> = {
  open: { run: () => {} },
  newDeal: {
    run: ({ parlour }, argument) => parlour.dealer.newDeal(DIFFICULTIES.find((level) => level === argument)),
    deals: true,
  },
  chooseDifficulty: { run: chooseDifficulty, asks: true },
  playDeal: { run: playDeal, deals: true, asks: true },
  dailyDeal: { run: ({ parlour }) => parlour.dealer.daily(dailyDealNumber(new Date())), deals: true },
  previousGame: { run: ({ parlour }) => parlour.history.backToPreviousGame() },
  restart: { run: ({ parlour }) => parlour.history.restart() },
  rotate: { run: ({ parlour }) => rotate(parlour.table) },
  undo: { run: ({ parlour }) => parlour.history.undo() },
  redo: { run: ({ parlour }) => parlour.history.redo() },
  finish: { run: ({ parlour }) => finish(parlour.table) },
  playMove: { run: playMove, asks: true },
  toggleCoach: { run: toggleCoach },
  previewRotation: { run: ({ table }) => table.toggle('rotationPreview') },
  hint: { run: ({ parlour }) => parlour.advisor.hint() },
  canIWin: { run: ({ parlour }) => parlour.advisor.canIWin() },
  rewind: { run: ({ parlour }) => parlour.advisor.rewind() },
  watchSolution: { run: ({ parlour }) => parlour.autoplay.start() },
  review: { run: ({ parlour: { table, oracle } }) => startReview(table, oracle, table.session.current) },
  statistics: { run: ({ statistics }) => statistics.panel.show(), awayFromTable: true },
  resetStatistics: { run: ({ statistics }) => statistics.reset(), awayFromTable: true },
  copyGame: { run: copyGame },
  copyLink: { run: copyLink },
  copyResult: { run: copyResult },
  exportGame: { run: exportGame, asks: true },
  importClipboard: { run: importClipboard, deals: true },
  importFile: { run: importFile, deals: true, asks: true },
  howToPlay: { run: ({ guide }) => guide.panel.show(), awayFromTable: true },
  lesson: {
    run: ({ parlour }, argument) => {
      parlour.offersLessons = false;
      parlour.table.show(new Lesson(LESSONS.find((id) => id === argument) ?? LESSONS[0]));
    },
  },
  showKeys: { run: ({ table }) => table.toggle('keys') },
  toggleClock: { run: ({ config }) => config.toggle('showClock') },
  openSettings: {
    run: ({ context }) =>
      vscode.commands.executeCommand('workbench.action.openSettings', `@ext:${context.extension.id}`),
    awayFromTable: true,
  },
};
