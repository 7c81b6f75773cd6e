import * as v from 'valibot';
import * as vscode from 'vscode';
import { action, type ActionSpec, type Actions } from '../play/state';
import type { Action } from '../protocol/actions';
import type { Overlay } from '../protocol/snapshot';
import { hostWords } from '../text/host';
import type { Language } from '../text/language';
import { askDeal, chooseDifficulty, choosePuzzle, playDeal, playMove } from './prompts';
import type { Toggle } from './settings';
import { askFile, copyGame, copyLink, copyResult, exportGame, importClipboard, importFile } from './sharing';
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

/**
 * Asks wherever the user is, and only an answer brings the table forward. A user who leaves the question by
 * clicking elsewhere keeps the keyboard there. A command that is given its argument asks nothing.
 */
const asking = (
  editor: Editor,
  name: string,
  ask: (language: Language) => Promise<unknown>,
  takesArgument = true,
): ActionSpec => ({
  awayFromTable: true,
  async run({ language }, given) {
    const argument = (takesArgument ? given : undefined) ?? (await ask(language));
    if (argument !== undefined) await editor.run({ name, argument });
  },
});

/** The part of the table of actions that needs VS Code. */
export const editorActions = (editor: Editor): Actions => ({
  chooseDifficulty: asking(editor, 'newDeal', chooseDifficulty, false),
  choosePuzzle: asking(editor, 'puzzle', choosePuzzle, false),
  playDeal: asking(editor, 'openText', askDeal),
  openText: { run: playDeal, deals: true },
  playMove: { run: (context) => playMove(context, () => editor.show('table')), asks: true },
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
  importFile: {
    awayFromTable: true,
    async run({ language }, given) {
      const argument = given instanceof vscode.Uri ? given : await askFile(language);
      if (argument) await editor.run({ name: 'openFile', argument });
    },
  },
  openFile: action({
    argument: v.custom<vscode.Uri>((uri) => uri instanceof vscode.Uri),
    run: importFile,
    deals: true,
  }),
  statistics: { run: () => editor.show('statistics'), awayFromTable: true },
  resetStatistics: { run: () => editor.resetStatistics(), awayFromTable: true },
  howToPlay: { run: () => editor.show('guide'), awayFromTable: true },
  openSettings: {
    run: () => vscode.commands.executeCommand('workbench.action.openSettings', `@ext:${editor.extensionId}`),
    awayFromTable: true,
  },
});
