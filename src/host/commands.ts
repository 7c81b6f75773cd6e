import * as vscode from 'vscode';
import type { Actions } from '../play/state';
import type { Action } from '../protocol/actions';
import type { Overlay } from '../protocol/snapshot';
import { hostWords } from '../text/host';
import { chooseDifficulty, choosePuzzle, playDeal, playMove } from './prompts';
import type { Toggle } from './settings';
import { copyGame, copyLink, copyResult, exportGame, importClipboard, importFile } from './sharing';
import type { Page } from './views/panel';

export interface Editor {
  readonly extensionId: string;
  readonly homeFolder?: string;
  run(action: Action): Promise<void>;
  toggleSetting(key: Toggle): Promise<void>;
  toggleOverlay(overlay: Overlay): void;
  show(page: Page): void;
  resetStatistics(): Promise<void>;
}

/** The part of the table of actions that needs VS Code. */
export const editorActions = (editor: Editor): Actions => ({
  chooseDifficulty: {
    async run({ language }) {
      const difficulty = await chooseDifficulty(language);
      if (difficulty) await editor.run({ name: 'newDeal', argument: difficulty });
    },
    asks: true,
  },
  choosePuzzle: {
    async run({ language }) {
      const argument = await choosePuzzle(language);
      if (argument) await editor.run({ name: 'puzzle', argument });
    },
    asks: true,
  },
  playDeal: { run: playDeal, deals: true, asks: true },
  playMove: { run: playMove, asks: true },
  toggleCoach: {
    run(context) {
      const words = hostWords[context.language];
      context.say('narration', context.state.settings.coach ? words.coachOff : words.coachOn);
      return editor.toggleSetting('coach');
    },
  },
  toggleClock: { run: () => editor.toggleSetting('showClock') },
  previewRotation: { run: () => editor.toggleOverlay('rotationPreview') },
  showKeys: { run: () => editor.toggleOverlay('keys') },
  copyGame: { run: copyGame },
  copyLink: { run: (context) => copyLink(context, editor.extensionId) },
  copyResult: { run: copyResult },
  exportGame: { run: (context, argument) => exportGame(context, argument, editor.homeFolder), asks: true },
  importClipboard: { run: importClipboard, deals: true },
  importFile: { run: importFile, deals: true, asks: true },
  statistics: { run: () => editor.show('statistics'), awayFromTable: true },
  resetStatistics: { run: () => editor.resetStatistics(), awayFromTable: true },
  howToPlay: { run: () => editor.show('guide'), awayFromTable: true },
  openSettings: {
    run: () => vscode.commands.executeCommand('workbench.action.openSettings', `@ext:${editor.extensionId}`),
    awayFromTable: true,
  },
});
