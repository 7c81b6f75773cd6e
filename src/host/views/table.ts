import * as vscode from 'vscode';
import type { GameController } from '../../play/controller';
import { PageLink } from '../../play/page-link';
import { tableRequest, type TableRequest } from '../../protocol/actions';
import type { TableMessage } from '../../protocol/snapshot';
import { Panel, type PanelHost } from './panel';

/** The key bindings need this: VS Code has no context key for the focus being inside a webview. */
function setFocusKey(focused: boolean): void {
  void vscode.commands.executeCommand('setContext', 'crescent.tableFocused', focused);
}

export class TableView implements vscode.Disposable {
  readonly panel: Panel<TableRequest, TableMessage>;
  readonly link: PageLink;
  private readonly focusListener = vscode.window.onDidChangeWindowState(() => this.reportPresence());

  constructor(
    host: PanelHost,
    private readonly controller: Pick<
      GameController,
      'dispatch' | 'onSnapshot' | 'setPresence' | 'setWallClock'
    >,
  ) {
    this.panel = new Panel(host, {
      page: 'table',
      title: () => 'Crescent',
      requests: tableRequest,
      onRequest: (request) => this.receive(request),
      onViewChange: () => this.reportPresence(),
    });
    this.link = new PageLink(controller, (message) => this.panel.post(message));
  }

  dispose(): void {
    this.focusListener.dispose();
  }

  private reportPresence(): void {
    const { isOpen, isVisible } = this.panel;
    if (!isVisible) {
      this.link.disconnect();
      setFocusKey(false);
    }
    this.controller.setPresence({ open: isOpen, visible: isVisible, focused: vscode.window.state.focused });
  }

  private receive(request: TableRequest): void {
    if (request.type === 'focus') setFocusKey(request.focused);
    else if (request.type === 'clock') this.controller.setWallClock(request.wallClock);
    else if (request.type === 'keyGate') this.link.setGate(request.open);
    else if (request.type === 'ready') void this.link.greet();
    else void this.link.act(request.action, request.serial, request.revision);
  }
}
