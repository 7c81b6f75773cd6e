import * as vscode from 'vscode';
import { decodeText } from '../notation/decode';
import type { GameController } from '../play/controller';
import { todayOf } from '../play/player-date';
import { MAX_BACKUP_BYTES, decodeBackup, encodeBackup, type Backup, type BackupFault } from '../store/backup';
import type { Store } from '../store/store';
import { hostWords } from '../text/host';
import { causeOf, readUpTo, type FileDialogs } from './file-dialogs';

type Game = Pick<GameController, 'state' | 'language' | 'catchUp' | 'loadResults'>;

export async function backUp(
  { state, language }: Game,
  store: Store,
  dialogs: FileDialogs,
  target: unknown,
): Promise<void> {
  const words = hostWords[language].backup;
  const proposal = {
    title: words.saveTitle,
    name: `crescent-backup-${todayOf(state.clock)}.json`,
    suitsWorkspace: false,
  };
  try {
    if (await dialogs.save(target, proposal, async () => encodeBackup(await store.backUp())))
      void vscode.window.showInformationMessage(words.saved);
  } catch (error) {
    void vscode.window.showErrorMessage(words.notSaved(causeOf(error, language)));
  }
}

async function readBackup(uri: vscode.Uri): Promise<Backup | BackupFault> {
  const bytes = await readUpTo(uri, MAX_BACKUP_BYTES);
  return bytes
    ? decodeBackup(decodeText(bytes), () => new Promise((resolve) => setTimeout(resolve)))
    : 'tooLarge';
}

export async function restore(
  game: Game,
  store: Store,
  dialogs: FileDialogs,
  source: unknown,
): Promise<void> {
  const { language } = game;
  const words = hostWords[language].backup;
  const refuse = (cause: string): void => void vscode.window.showErrorMessage(words.notRestored(cause));
  const uri = dialogs.uriOf(source) ?? (await dialogs.pick(words.openTitle));
  const backup = uri && (await readBackup(uri).catch((error) => refuse(causeOf(error, language))));
  if (!backup) return;
  if (typeof backup === 'string') return refuse(words.fault(backup, MAX_BACKUP_BYTES / 2 ** 20));
  try {
    const { plays, results } = await store.restore(backup);
    void vscode.window.showInformationMessage(plays + results > 0 ? words.restored : words.nothingNew);
  } catch {
    void vscode.window.showErrorMessage(words.partlyRestored);
  }
  await game.catchUp();
  await game.loadResults();
}
