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

const isInBrowser = (): boolean => vscode.env.uiKind === vscode.UIKind.Web;

export class TableView implements vscode.Disposable {
  readonly panel: Panel<TableRequest, TableMessage>;
  readonly link: PageLink;
  private readonly focusListener = vscode.window.onDidChangeWindowState(({ focused }) =>
    this.followWindow(focused),
  );
  /** What the editor last said of its window. */
  private reportedFocus = vscode.window.state.focused;
  private windowHasFocus = this.reportedFocus;
  private pageHasFocus = false;

  constructor(
    host: PanelHost,
    private readonly controller: Pick<GameController, 'dispatch' | 'onSnapshot' | 'setPresence' | 'setClock'>,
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

  private followWindow(focused: boolean): void {
    // The event also comes when the window turns idle or active, with a focus that may be out of date.
    if (focused === this.reportedFocus) return;
    this.reportedFocus = this.windowHasFocus = focused;
    this.reportPresence();
  }

  private followPage(focused: boolean): void {
    setFocusKey(focused);
    this.pageHasFocus = focused;
    if (focused && isInBrowser()) this.windowHasFocus = true;
    this.reportPresence();
  }

  private reportPresence(): void {
    const { isOpen, isVisible } = this.panel;
    if (!isVisible) {
      this.link.disconnect();
      setFocusKey(false);
      this.pageHasFocus = false;
    }
    // A browser's editor does not notice the player leaving from inside a webview, or coming back to one.
    const focused = this.windowHasFocus && (this.pageHasFocus || !isInBrowser());
    this.controller.setPresence({ open: isOpen, visible: isVisible, focused });
  }

  private receive(request: TableRequest): void {
    if (request.type === 'focus') this.followPage(request.focused);
    else if (request.type === 'clock') this.controller.setClock(request);
    else if (request.type === 'repeat') void this.link.repeat(request.name, request.serial);
    else if (request.type === 'key') this.link.noteKey(request.isRepeat);
    else if (request.type === 'keyTurn') void this.link.takeKeyTurn(request.serial, request.reachesGame);
    else if (request.type === 'ready') void this.link.greet();
    else void this.link.act(request.action, request.serial, request.revision);
  }
}
