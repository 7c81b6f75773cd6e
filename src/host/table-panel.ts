import * as vscode from 'vscode';
import { tableRequest, type TableRequest } from '../protocol/intents';
import type { Overlay, TableMessage } from '../protocol/snapshot';
import type { App } from './app';
import { COMMAND_TABLE } from './commands';
import { KeyGates } from './key-gates';
import { Panel } from './panel';
import { carryOut } from './play/intents';

/** The key bindings need this: VS Code has no context key for the focus being inside a webview. */
const FOCUS_KEY = 'crescent.tableFocused';

export class TablePanel {
  readonly panel: Panel<TableRequest, TableMessage>;
  readonly keyGates = new KeyGates();
  private isReady = false;
  private overlayWhenReady?: Overlay;

  constructor(private readonly app: App) {
    this.panel = new Panel(app.context.extensionUri, {
      page: 'table',
      title: () => 'Crescent',
      requests: tableRequest,
      onRequest: (request) => this.receive(request),
      onViewChange: () => this.updatePresence(),
    });
  }

  updatePresence(): void {
    const { isVisible } = this.panel;
    if (!isVisible) {
      this.isReady = false;
      this.keyGates.openAll();
      setFocusKey(false);
    }
    this.app.parlour.setPresence(isVisible, vscode.window.state.focused);
  }

  toggle(overlay: Overlay): void {
    if (this.isReady) this.panel.post({ type: 'toggle', overlay });
    else this.overlayWhenReady = overlay;
  }

  private receive(request: TableRequest): void {
    const { app } = this;
    const { parlour } = app;
    if (request.type === 'focus') return setFocusKey(request.focused);
    if (request.type === 'keyGate') return request.open ? this.keyGates.openOldest() : this.keyGates.close();
    if (request.type === 'ready') return void parlour.inTurn(() => this.greet());
    const { serial, revision, intent } = request;
    const holds = intent.kind === 'command' && COMMAND_TABLE[intent.name].deals;
    void parlour.inTurn(
      () => {
        const command = carryOut(parlour, serial, revision, intent);
        return command && COMMAND_TABLE[command].run(app, undefined);
      },
      { holds },
    );
  }

  /** A new page counts its intents from one. */
  private greet(): void {
    this.app.parlour.answered = 0;
    this.app.parlour.table.redraw();
    this.isReady = true;
    if (this.overlayWhenReady) this.toggle(this.overlayWhenReady);
    this.overlayWhenReady = undefined;
  }
}

function setFocusKey(focused: boolean): void {
  void vscode.commands.executeCommand('setContext', FOCUS_KEY, focused);
}
