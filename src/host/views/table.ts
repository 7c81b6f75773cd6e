import * as vscode from 'vscode';
import type { GameController } from '../../play/controller';
import { PageLink } from '../../play/page-link';
import { tableRequest, type TableRequest } from '../../protocol/actions';
import type { Location } from '../../protocol/menus';
import { DockedPlace } from '../places/docked';
import type { Place, TableSpec } from '../places/place';
import { TabPlace } from '../places/tab';
import type { PageHost } from './page';
import { TableFocus } from './table-focus';

type Controller = Pick<GameController, 'state' | 'dispatch' | 'onSnapshot' | 'setPresence' | 'setClock'>;

/** The one table of a window, in whichever place the setting names. */
export class TableView implements vscode.Disposable {
  readonly link: PageLink;
  readonly docked: DockedPlace;
  private readonly tab: TabPlace;
  private readonly focus = new TableFocus(() => this.reportPresence());
  private location: Location;
  /** It was hidden to be shown again, so it counts as open though its tab is gone. */
  private isPutAway = false;
  private isAsking = false;
  private hasPage = false;

  constructor(
    host: PageHost,
    private readonly controller: Controller,
  ) {
    const specOf = (place: () => Place): TableSpec => ({
      page: 'table',
      requests: tableRequest,
      // A page that the table has left may still have messages on their way.
      onRequest: (request) => place() === this.place && this.receive(request),
      onViewChange: () => this.reportPresence(),
    });
    this.location = controller.state.settings.location;
    this.tab = new TabPlace(
      host,
      specOf(() => this.tab),
      () => this.location === 'beside',
    );
    this.docked = new DockedPlace(
      host,
      specOf(() => this.docked),
    );
    this.link = new PageLink(controller, (message) => this.place.post(message));
  }

  get isVisible(): boolean {
    return this.place.isVisible;
  }

  show(preserveFocus = false): void {
    if (this.isVisible && (preserveFocus || this.focus.isInPage)) return;
    // A tab from before a reload may be asleep, and would wake as a second table.
    if (this.place !== this.tab) void this.tab.leave(false);
    this.place.show(preserveFocus);
  }

  async hide(hasKeyboard = this.focus.isInPage): Promise<void> {
    if (!this.isVisible) return;
    this.isPutAway = true;
    await this.place.hide(hasKeyboard);
  }

  /** Hides the table if the keyboard was in it, and otherwise puts the keyboard there. */
  async toggle(by?: 'click'): Promise<void> {
    const hadKeyboard = by ? this.focus.wasInPageBeforeClick : this.focus.isInPage;
    if (this.isVisible && hadKeyboard) await this.hide(true);
    else this.show();
  }

  /**
   * After a question the editor gives the keyboard to its active tab, where the game's keys would type into a file.
   * So a question from the docked table can be left only by an answer or by Escape, and the table then takes it back.
   */
  async ask(question: (options: { ignoreFocusOut: boolean }) => Promise<unknown>): Promise<void> {
    // One question may lead to another.
    const ignoreFocusOut = this.isAsking || (this.place === this.docked && this.focus.isInPage);
    this.isAsking = ignoreFocusOut;
    await question({ ignoreFocusOut }).finally(() => (this.isAsking = false));
    if (ignoreFocusOut && this.isVisible) this.show();
  }

  /** The play stays in the controller, so the page in the new place only has to ask for it. */
  async moveTo(location: Location): Promise<void> {
    if (location === this.location) return;
    const { place: left, isVisible } = this;
    const hasKeyboard = this.focus.isInPage;
    this.isPutAway ||= left.isOpen;
    this.location = location;
    this.reportPresence();
    await left.leave(hasKeyboard);
    if (this.place === this.docked) await this.docked.enter();
    if (isVisible) this.place.show(!hasKeyboard);
  }

  /** Takes up a tab that the editor has restored. The setting may have changed since it was opened. */
  adopt(panel: vscode.WebviewPanel): void {
    if (this.place === this.tab) return this.tab.panel.adopt(panel);
    panel.dispose();
    this.show(true);
  }

  dispose(): void {
    this.focus.dispose();
    this.tab.dispose();
  }

  private get place(): Place {
    return this.location === 'panel' ? this.docked : this.tab;
  }

  private reportPresence(): void {
    const { isOpen, isVisible } = this.place;
    if (isVisible) this.isPutAway &&= this.controller.state.presence.visible;
    else {
      this.hasPage = false;
      this.link.disconnect();
      this.focus.losePage();
    }
    const open = isOpen || this.isPutAway;
    this.controller.setPresence({
      open,
      visible: isVisible,
      focused: this.focus.isAttended,
      loading: isVisible && !this.hasPage,
    });
  }

  private greet(): void {
    this.hasPage = true;
    this.reportPresence();
    void this.link.greet();
  }

  private receive(request: TableRequest): void {
    if (request.type === 'focus') this.focus.followPage(request.focused);
    else if (request.type === 'clock') this.controller.setClock(request);
    else if (request.type === 'repeat') void this.link.repeat(request.name, request.serial);
    else if (request.type === 'key') this.link.noteKey(request.isRepeat);
    else if (request.type === 'keyTurn') void this.link.takeKeyTurn(request.serial, request.reachesGame);
    else if (request.type === 'ready') this.greet();
    else void this.link.act(request.action, request.serial, request.revision);
  }
}
