import * as vscode from 'vscode';
import type { GameController } from '../../play/controller';
import { GAME_COMMANDS, type Command } from '../../protocol/commands';

/** Sets `crescent.can.NAME` while the command can act. The palette lists it only then. */
export function followInPalette(controller: Pick<GameController, 'onSnapshot'>): void {
  const listed = new Map<Command, boolean>();
  controller.onSnapshot(({ idle }) => {
    for (const name of GAME_COMMANDS) {
      const canAct = !idle.includes(name);
      if (listed.get(name) === canAct) continue;
      listed.set(name, canAct);
      void vscode.commands.executeCommand('setContext', `crescent.can.${name}`, canAct);
    }
  });
}
