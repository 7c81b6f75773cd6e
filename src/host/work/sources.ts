// The two kinds of work that the player may be waiting for: tasks, and commands in a terminal.
import * as vscode from 'vscode';
import { programOf } from './program';

/** A shorter command is over before anyone could be waiting for it. */
const LONG_COMMAND_MS = 5000;

export interface Job {
  /** A task's name or a command's program. None if it cannot be shown safely. */
  readonly name?: string;
  readonly showOutput: () => unknown;
}

export interface JobListener {
  started(key: object, job: Job): void;
  ended(key: object, job: Job, exitCode: number | undefined): void;
}

/** The part of VS Code 1.93's API that we use. Older editors lack it. */
interface ShellEvent {
  readonly terminal: vscode.Terminal;
  readonly execution: { readonly commandLine: { readonly value: string } };
  readonly exitCode?: number;
}
interface ShellEvents {
  readonly onDidStartTerminalShellExecution?: vscode.Event<ShellEvent>;
  readonly onDidEndTerminalShellExecution?: vscode.Event<ShellEvent>;
}

/** The API does not link a task to its terminal, but that is named after it, as in "npm: build (folder)". */
const isTerminalOf = ({ name }: vscode.Task, terminal: vscode.Terminal): boolean =>
  [terminal.name, terminal.name.replace(/ \([^()]*\)$/, '')].some(
    (title) => title === name || title.endsWith(`: ${name}`),
  );

/** A task also counts as a command in its terminal, and must not be told twice. */
const taskTerminals = new WeakSet<vscode.Terminal>();

function noteTerminalsOf({ task }: vscode.TaskExecution): void {
  for (const terminal of vscode.window.terminals)
    if (isTerminalOf(task, terminal)) taskTerminals.add(terminal);
}

function runsTasks(terminal: vscode.Terminal): boolean {
  vscode.tasks.taskExecutions.forEach(noteTerminalsOf);
  return taskTerminals.has(terminal);
}

function taskJob({ task }: vscode.TaskExecution): Job {
  const showOutput = (): unknown => {
    const terminal = vscode.window.terminals.filter((each) => isTerminalOf(task, each)).at(-1);
    return terminal ? terminal.show() : vscode.commands.executeCommand('workbench.action.terminal.focus');
  };
  return { name: task.name, showOutput };
}

export function watchTasks(listener: JobListener): vscode.Disposable {
  const exitCodes = new WeakMap<vscode.TaskExecution, number | undefined>();
  // A task that only names others runs nothing itself, and they tell their own ends.
  const runs = ({ task }: vscode.TaskExecution): boolean => task.execution !== undefined;
  const start = (execution: vscode.TaskExecution): void => {
    if (runs(execution) && !execution.task.isBackground) listener.started(execution, taskJob(execution));
  };
  vscode.tasks.taskExecutions.forEach(start);
  return vscode.Disposable.from(
    vscode.tasks.onDidStartTask(({ execution }) => start(execution)),
    vscode.tasks.onDidEndTaskProcess(({ execution, exitCode }) => exitCodes.set(execution, exitCode)),
    vscode.tasks.onDidEndTask(({ execution }) => {
      noteTerminalsOf(execution);
      if (runs(execution)) listener.ended(execution, taskJob(execution), exitCodes.get(execution));
    }),
  );
}

export function watchTerminals(listener: JobListener): vscode.Disposable {
  const events = vscode.window as ShellEvents;
  /** The command in each terminal whose start was seen, with a timer until it has run for long. */
  const commands = new Map<vscode.Terminal, { job: Job; timer?: ReturnType<typeof setTimeout> }>();
  const jobOf = ({ terminal, execution }: ShellEvent): Job => ({
    name: programOf(execution.commandLine.value),
    showOutput: () => terminal.show(),
  });
  const seen = new WeakSet<vscode.Terminal>();
  const end = (terminal: vscode.Terminal, job: Job | undefined, exitCode?: number): void => {
    const command = commands.get(terminal);
    // One that was running before the game was first opened is the very one that the player waits for.
    const isLong = command ? command.timer === undefined : !seen.has(terminal);
    clearTimeout(command?.timer);
    commands.delete(terminal);
    seen.add(terminal);
    if (isLong && job && !runsTasks(terminal)) listener.ended(terminal, job, exitCode);
  };
  const subscriptions = [
    events.onDidStartTerminalShellExecution?.((event) => {
      const { terminal } = event;
      const job = jobOf(event);
      const timer = setTimeout(() => {
        commands.set(terminal, { job });
        if (!runsTasks(terminal)) listener.started(terminal, job);
      }, LONG_COMMAND_MS);
      clearTimeout(commands.get(terminal)?.timer);
      commands.set(terminal, { job, timer });
    }),
    events.onDidEndTerminalShellExecution?.((event) => end(event.terminal, jobOf(event), event.exitCode)),
    vscode.window.onDidCloseTerminal((terminal) => end(terminal, commands.get(terminal)?.job)),
  ];
  return vscode.Disposable.from(...subscriptions.filter((each) => each !== undefined));
}
