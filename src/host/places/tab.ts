import * as vscode from 'vscode';
import type { TableRequest } from '../../protocol/actions';
import type { TableMessage } from '../../protocol/snapshot';
import type { PageHost } from '../views/page';
import { Panel, isTabOf } from '../views/panel';
import type { Place, TableSpec } from './place';

const GROUPS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];

/** The table in an editor tab. A tab cannot be hidden, so it is closed: a hidden page is destroyed anyway. */
export class TabPlace implements Place, vscode.Disposable {
  readonly panel: Panel<TableRequest, TableMessage>;
  /** The group in which the user last had something other than the table in front. */
  private usersGroup?: vscode.TabGroup;
  /** Where the tab was when it was hidden. */
  private hiddenFrom?: vscode.ViewColumn;
  private readonly listener = vscode.window.tabGroups.onDidChangeTabGroups(() => this.noteGroup());

  constructor(
    host: PageHost,
    spec: TableSpec,
    private readonly isBeside: () => boolean,
  ) {
    this.panel = new Panel(host, { ...spec, title: () => 'Crescent' });
  }

  get isOpen(): boolean {
    return this.panel.isOpen;
  }

  get isVisible(): boolean {
    return this.panel.isVisible;
  }

  show(preserveFocus: boolean): void {
    this.noteGroup();
    this.panel.show(preserveFocus, this.isBeside() ? vscode.ViewColumn.Beside : this.hiddenFrom);
    this.hiddenFrom = undefined;
  }

  async hide(hasKeyboard: boolean): Promise<void> {
    const { column } = this.panel;
    await this.leave(hasKeyboard);
    this.hiddenFrom = column;
  }

  async leave(hasKeyboard: boolean): Promise<void> {
    const { usersGroup } = this;
    await this.panel.close();
    if (!hasKeyboard) return;
    const isLeft = usersGroup && vscode.window.tabGroups.all.includes(usersGroup);
    const group = (isLeft && GROUPS[usersGroup.viewColumn - 1]) || 'Active';
    await vscode.commands.executeCommand(`workbench.action.focus${group}EditorGroup`);
  }

  post(message: TableMessage): void {
    this.panel.post(message);
  }

  dispose(): void {
    this.listener.dispose();
  }

  private noteGroup(): void {
    const group = vscode.window.tabGroups.activeTabGroup;
    if (group.activeTab && !isTabOf('table', group.activeTab)) this.usersGroup = group;
  }
}
