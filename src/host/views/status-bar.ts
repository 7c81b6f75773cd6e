import * as vscode from 'vscode';
import { CARD_COUNT } from '../../engine/cards';
import { cardsHome, type Position } from '../../engine/position';
import type { GameController } from '../../play/controller';
import { shownOf } from '../../play/transitions';
import { hostWords } from '../../text/host';
import type { Language } from '../../text/language';

/** Shows how the game stands while its table is open, and shows or hides the table. */
export class StatusBar implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem('crescent.game', vscode.StatusBarAlignment.Right);
  private shown?: string;

  constructor(controller: Pick<GameController, 'onSnapshot'>) {
    this.item.name = 'Crescent';
    this.item.command = { command: 'crescent.toggle', title: 'Crescent', arguments: ['click'] };
    controller.onSnapshot((_, state) =>
      this.update(state.presence.open ? shownOf(state)?.game.position : undefined, state.settings.language),
    );
  }

  private update(position: Position | undefined, language: Language): void {
    const label = position && hostWords[language].status(cardsHome(position), position.rotations);
    if (label === this.shown) return;
    this.shown = label;
    if (!position || !label) return this.item.hide();
    this.item.text = `Crescent ${cardsHome(position)}/${CARD_COUNT} $(sync) ${position.rotations}`;
    this.item.tooltip = label;
    this.item.accessibilityInformation = { label };
    this.item.show();
  }

  dispose(): void {
    this.item.dispose();
  }
}
