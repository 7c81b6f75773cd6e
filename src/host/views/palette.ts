import * as vscode from 'vscode';
import type { GameController } from '../../play/controller';
import { GAME_COMMANDS } from '../../protocol/commands';

/** Keeps the context keys by which the palette lists a command only while it can act. */
export function followInPalette(controller: Pick<GameController, 'onSnapshot'>): void {
  const keys = new Map<string, boolean>();
  const set = (key: string, value: boolean): void => {
    if (keys.get(key) === value) return;
    keys.set(key, value);
    void vscode.commands.executeCommand('setContext', `crescent.${key}`, value);
  };
  controller.onSnapshot(({ idle }, { presence }) => {
    for (const name of GAME_COMMANDS) set(`can.${name}`, !idle.includes(name));
    // The palette takes the keyboard from the table, so Show or Hide Table can only show it from there.
    set('tableVisible', presence.visible);
  });
}
