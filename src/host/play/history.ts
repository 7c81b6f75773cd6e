import { actionOf, cardsMovedBy } from '../../engine/action';
import { canRedo, canUndo, redo, seek, undo, type Game } from '../../engine/game';
import { isWon } from '../../engine/position';
import { describeAction, playWords } from '../../text/play';
import { replayOf } from '../../play/records';
import { isUnfinished } from '../../play/session';
import type { Table } from './table';

/** Undos closer together than this are a key held down, which stops at the start of a game. */
const KEY_REPEAT_MS = 250;

/** Undo, redo and restart. Undo also takes back a restart, and a new deal. */
export class History {
  private restarted?: { readonly revision: number; readonly cursor: number };
  private lastUndoAt = -Infinity;

  constructor(
    private readonly table: Table,
    private readonly now: () => number = () => performance.now(),
  ) {}

  get canUndo(): boolean {
    return canUndo(this.table.game) || this.cursorBeforeRestart !== undefined || this.undoLeavesGame;
  }

  get canRedo(): boolean {
    return canRedo(this.table.game) || this.redoLeavesGame;
  }

  undo(): void {
    const { table } = this;
    const words = playWords[table.language];
    const isHeld = this.now() - this.lastUndoAt < KEY_REPEAT_MS && canRedo(table.game);
    this.lastUndoAt = this.now();
    if (table.searching?.what === 'deal') return table.cancelSearch();
    if (this.cursorBeforeRestart !== undefined) {
      table.setGame(seek(table.game, this.cursorBeforeRestart));
      table.say('info', words.restartUndone);
    } else if (canUndo(table.game)) {
      const game = undo(table.game);
      const step = game.steps[game.cursor]!;
      table.setGame(game, cardsMovedBy(game.position, step).reverse());
      table.say('narration', words.undone(this.nextStepOf(game)));
    } else if (this.undoLeavesGame && !isHeld) this.backToPreviousGame();
    else table.say('refusal', this.undoLeavesGame ? words.atStart : words.nothingToUndo);
  }

  redo(): void {
    const { table } = this;
    const { game } = table;
    const words = playWords[table.language];
    if (this.redoLeavesGame) {
      table.session.goForward();
      table.show();
      table.say('info', words.forwardToGame);
    } else if (canRedo(game)) {
      table.setGame(redo(game), cardsMovedBy(game.position, game.steps[game.cursor]!));
      table.say('narration', words.redone(this.nextStepOf(game)));
    } else table.say('refusal', words.nothingToRedo);
  }

  restart(): void {
    const { table } = this;
    const { game, session } = table;
    if (!table.aside && isWon(game.position)) {
      // A win stays on record, so playing its deal again is another game.
      session.begin({ record: replayOf(session.current) });
      table.show();
    } else if (canUndo(game)) {
      table.setGame(seek(game, 0));
      this.restarted = { revision: table.revision, cursor: game.cursor };
    }
    table.say('info', playWords[table.language][this.canUndo ? 'restarted' : 'nothingToUndo']);
  }

  backToPreviousGame(): void {
    const { table } = this;
    const words = playWords[table.language];
    if (!table.session.state?.previous) return table.say('refusal', words.noPreviousGame);
    table.session.goBack();
    table.show();
    table.say('info', words.backToGame);
  }

  private get cursorBeforeRestart(): number | undefined {
    return this.restarted?.revision === this.table.revision ? this.restarted.cursor : undefined;
  }

  /** Once this game has moves, only an unfinished game is worth falling back into. */
  private get undoLeavesGame(): boolean {
    const { aside, session, game } = this.table;
    if (aside || !session.state?.previous) return false;
    return game.steps.length === 0 || isUnfinished(session.state.previous);
  }

  private get redoLeavesGame(): boolean {
    const { aside, session } = this.table;
    return !aside && session.state!.canGoForward;
  }

  private nextStepOf(game: Game): string {
    return describeAction(actionOf(game.position, game.steps[game.cursor]!), this.table.language);
  }
}
