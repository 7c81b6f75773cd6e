import * as vscode from 'vscode';
import type { Language } from '../text/language';
import { sharingWords } from '../text/sharing';

declare const navigator: object;

/**
 * With no server behind it, a browser's editor needs the File System Access API for its dialogs. A worker cannot
 * see that API, but the same browsers have `userAgentData`: Firefox and Safari have neither.
 */
const lacksDialogs = (): boolean =>
  vscode.env.uiKind === vscode.UIKind.Web &&
  vscode.env.remoteName === undefined &&
  !('userAgentData' in navigator);

/** Only the code: an error's message holds the file's name, which a notification could turn into a link. */
export const causeOf = (error: unknown, language: Language): string =>
  sharingWords[language].cause(error instanceof vscode.FileSystemError ? error.code : 'Unknown');

/** Nothing if the file is larger than `maxBytes`. */
export async function readUpTo(uri: vscode.Uri, maxBytes: number): Promise<Uint8Array | undefined> {
  const { workspace } = vscode;
  if (uri.scheme === 'untitled') {
    const bytes = new TextEncoder().encode((await workspace.openTextDocument(uri)).getText());
    return bytes.length > maxBytes ? undefined : bytes;
  }
  return (await workspace.fs.stat(uri)).size > maxBytes ? undefined : workspace.fs.readFile(uri);
}

export interface Proposal {
  readonly title: string;
  readonly name: string;
  /** Whether the open folder is a likely place for it. */
  readonly suitsWorkspace: boolean;
}

/** Finds the file that a command reads or writes: the one that it was given, or else the one that the player picks. */
export class FileDialogs {
  constructor(
    private readonly language: () => Language,
    private readonly homeFolder = '/',
  ) {}

  /** Where there are no dialogs, the player picks an open tab. Dropping a file on the editor makes one. */
  async pick(title: string): Promise<vscode.Uri | undefined> {
    if (!lacksDialogs()) return (await vscode.window.showOpenDialog({ title }))?.[0];
    const items = vscode.window.tabGroups.all
      .flatMap(({ tabs }) => tabs)
      .flatMap(({ label, input }) => (input instanceof vscode.TabInputText ? { label, uri: input.uri } : []));
    const { noDialog, pickTab } = sharingWords[this.language()];
    if (items.length === 0) return void vscode.window.showInformationMessage(noDialog);
    return (await vscode.window.showQuickPick(items, { title, placeHolder: pickTab }))?.uri;
  }

  /** Whether it wrote a file. Where there are no dialogs the text opens in a tab, which the editor saves as a download. */
  async save(
    given: unknown,
    { title, name, suitsWorkspace }: Proposal,
    text: () => string | Promise<string>,
  ): Promise<boolean> {
    let uri = this.uriOf(given);
    if (!uri && lacksDialogs()) {
      await vscode.window.showTextDocument(
        await vscode.workspace.openTextDocument({ content: await text() }),
      );
      void vscode.window.showInformationMessage(sharingWords[this.language()].saveTab);
      return false;
    }
    const folder = suitsWorkspace ? this.workFolder : vscode.Uri.file(this.homeFolder);
    uri ??= await vscode.window.showSaveDialog({ title, defaultUri: vscode.Uri.joinPath(folder, name) });
    if (uri) await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(await text()));
    return uri !== undefined;
  }

  private get workFolder(): vscode.Uri {
    return vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(this.homeFolder);
  }

  /** Takes a `Uri` or a path. A relative path starts in the open folder. */
  uriOf(given: unknown): vscode.Uri | undefined {
    if (given instanceof vscode.Uri) return given;
    if (typeof given !== 'string' || given === '') return undefined;
    const isAbsolute = /^([a-z]:)?[\\/]/i.test(given);
    return isAbsolute ? vscode.Uri.file(given) : vscode.Uri.joinPath(this.workFolder, given);
  }
}
