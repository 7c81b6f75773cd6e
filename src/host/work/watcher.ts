import * as vscode from 'vscode';
import type { GameController } from '../../play/controller';
import type { EndedWork } from '../../protocol/snapshot';
import { watchTasks, watchTerminals, type Job, type JobListener } from './sources';

/** A player who moves this long after the notice came has seen it, and plays on. */
const SEEN_MS = 20_000;
const MAX_NAME = 60;

const nameOf = ({ name }: Job): string | undefined =>
  name && name.length > MAX_NAME ? `${[...name].slice(0, MAX_NAME).join('')}…` : name;

/** Tells the table what the editor is working on, and what has ended while the table was showing. */
export class WorkWatcher implements JobListener, vscode.Disposable {
  private readonly running = new Map<object, Job>();
  private last?: { readonly job: Job; readonly told: EndedWork; readonly at: number };
  private count = 0;
  private readonly sources: vscode.Disposable;

  constructor(
    private readonly controller: Pick<GameController, 'state' | 'onSnapshot' | 'remember'>,
    private readonly hideTable: (hasKeyboard?: boolean) => Promise<void>,
  ) {
    this.sources = vscode.Disposable.from(watchTasks(this), watchTerminals(this));
    let shown = controller.state.revision;
    controller.onSnapshot(({ revision }, { presence }) => {
      const isSeen = revision !== shown && performance.now() - (this.last?.at ?? 0) > SEEN_MS;
      shown = revision;
      if (!this.last || (presence.visible && !isSeen)) return;
      this.last = undefined;
      this.report();
    });
  }

  started(key: object, job: Job): void {
    this.running.set(key, job);
    this.report();
  }

  ended(key: object, job: Job, exitCode: number | undefined): void {
    const { presence, settings } = this.controller.state;
    this.running.delete(key);
    if (presence.visible && settings.whenWorkEnds === 'hide') void this.hideTable();
    if (presence.visible && settings.whenWorkEnds === 'tell') {
      const outcome = exitCode === undefined ? 'ended' : exitCode === 0 ? 'passed' : 'failed';
      this.last = { job, told: { id: ++this.count, name: nameOf(job), outcome }, at: performance.now() };
    }
    this.report();
  }

  /** The output takes the keyboard itself. */
  async showOutput(): Promise<void> {
    const { job } = this.last ?? {};
    if (!job) return;
    await this.hideTable(false);
    await job.showOutput();
  }

  dispose(): void {
    this.sources.dispose();
  }

  private report(): void {
    const running = [...this.running.values()].map((job) => ({ name: nameOf(job) }));
    this.controller.remember({ work: { running, ended: this.last?.told } });
  }
}
