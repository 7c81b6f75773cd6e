import * as vscode from 'vscode';
import { parseGame } from '../notation/read';
import type { ActionSpec, Actions, Context } from '../play/state';
import type { Action, ArgumentOf } from '../protocol/actions';
import type { MenuName } from '../protocol/menus';
import type { Overlay } from '../protocol/snapshot';
import { hostWords } from '../text/host';
import { sharingWords } from '../text/sharing';
import type { FileDialogs } from './file-dialogs';
import {
  askDeal,
  askMove,
  chooseDifficulty,
  chooseFromMenu,
  choosePuzzle,
  playDeal,
  type Asking,
} from './prompts';
import type { EditorSettings } from './settings';
import { copyGame, copyLink, copyResult, exportGame, importFile, openReading } from './sharing';
import type { Page } from './view-types';

export interface Editor {
  readonly extensionId: string;
  readonly dialogs: FileDialogs;
  run(action: Action): Promise<void>;
  readonly settings: Pick<EditorSettings, 'change'>;
  toggleTable(by: ArgumentOf<'toggle'>): Promise<void>;
  showOutput(): Promise<void>;
  /** Runs a question, and sees that the keyboard comes back to the table that asked it. */
  ask(question: (asking: Asking) => Promise<unknown>): Promise<void>;
  toggleOverlay(overlay: Overlay): void;
  show(page: Exclude<Page, 'table'>): void;
  resetStatistics(): Promise<void>;
  backUp(target: unknown): Promise<void>;
  restore(source: unknown): Promise<void>;
}

/**
 * Asks wherever the user is, and only an answer brings the table forward. A user who leaves the question by
 * clicking elsewhere keeps the keyboard there. A command that is given its argument asks nothing.
 */
const asking = <Answer>(
  editor: Editor,
  ask: (context: Context, asking: Asking) => Promise<Answer | undefined>,
  actionOf: (answer: Answer) => Action,
  answerIn?: (argument: unknown) => Answer | undefined,
): ActionSpec => ({
  awayFromTable: true,
  async run(context, argument) {
    const given = answerIn?.(argument);
    // With an argument it must not wait, or a later command would overtake it.
    if (given !== undefined) return editor.run(actionOf(given));
    await editor.ask(async (asking) => {
      const answer = await ask(context, asking);
      if (answer !== undefined) await editor.run(actionOf(answer));
    });
  },
});

const picker = (editor: Editor, menu: MenuName): ActionSpec =>
  asking(
    editor,
    (context, asking) => chooseFromMenu(context, asking, menu),
    (name) => ({ name }) as Action,
  );

/** The actions that need VS Code. They work in every mode. */
export const editorActions = (editor: Editor): Actions => ({
  chooseGame: picker(editor, 'deals'),
  share: picker(editor, 'share'),
  chooseDifficulty: asking(editor, chooseDifficulty, (argument) => ({ name: 'newDeal', argument })),
  choosePuzzle: asking(editor, choosePuzzle, (argument) => ({ name: 'puzzle', argument })),
  playDeal: asking<unknown>(
    editor,
    askDeal,
    (argument) => ({ name: 'openText', argument }),
    (given) => given,
  ),
  openText: { run: playDeal, bringsPlay: true },
  playMove: {
    ...asking(editor, askMove, (argument) => ({ name: 'playListed', argument })),
    awayFromTable: false,
    showsPrompt: true,
  },
  toggleCoach: {
    run(context) {
      const words = hostWords[context.language];
      context.say('narration', context.state.settings.coach ? words.coachOff : words.coachOn);
      return editor.settings.change('coach', !context.state.settings.coach);
    },
  },
  toggleClock: { run: ({ state }) => editor.settings.change('showClock', !state.settings.showClock) },
  toggle: { run: (_, by) => editor.toggleTable(by), awayFromTable: true },
  moveTable: { run: (_, location) => editor.settings.change('location', location) },
  showOutput: { run: () => editor.showOutput() },
  previewRotation: { run: () => editor.toggleOverlay('rotationPreview') },
  showKeys: { run: () => editor.toggleOverlay('keys') },
  copyGame: { run: copyGame },
  copyLink: { run: (context) => copyLink(context, editor.extensionId) },
  copyResult: { run: copyResult },
  exportGame: {
    run: (context, target) => editor.ask(() => exportGame(context, editor.dialogs, target)),
    showsPrompt: true,
  },
  // A browser refuses the clipboard while the focus is passing from another page to the table, so it is read first.
  importClipboard: asking(
    editor,
    async () => vscode.env.clipboard.readText(),
    (argument) => ({ name: 'importText', argument }),
  ),
  importText: { run: (context, text) => openReading(context, parseGame(text)), bringsPlay: true },
  importFile: asking(
    editor,
    ({ language }) => editor.dialogs.pick(sharingWords[language].importTitle),
    (argument) => ({ name: 'openFile', argument }),
    (given) => editor.dialogs.uriOf(given),
  ),
  openFile: {
    run: (context, uri) => uri instanceof vscode.Uri && importFile(context, uri),
    bringsPlay: true,
  },
  backUp: { run: (_, target) => editor.ask(() => editor.backUp(target)), awayFromTable: true },
  restore: { run: (_, source) => editor.ask(() => editor.restore(source)), awayFromTable: true },
  statistics: { run: () => editor.show('statistics'), awayFromTable: true },
  resetStatistics: { run: () => editor.resetStatistics(), awayFromTable: true },
  howToPlay: { run: () => editor.show('guide'), awayFromTable: true },
  openSettings: {
    run: () => vscode.commands.executeCommand('workbench.action.openSettings', `@ext:${editor.extensionId}`),
    awayFromTable: true,
  },
});
