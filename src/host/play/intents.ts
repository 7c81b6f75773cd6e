import { seek } from '../../engine/game';
import type { Pile } from '../../engine/piles';
import type { Command } from '../../protocol/commands';
import type { Control, Intent } from '../../protocol/intents';
import { playWords } from '../../text/play';
import { nextLesson } from './lesson';
import { moveCard, playHome, slide } from './moves';
import type { Parlour } from './parlour';
import { playFromReview } from './review';
import type { Table } from './table';

/** The commands whose meaning depends on the position that the player saw. */
const POSITIONAL: readonly Command[] = ['rotate', 'undo', 'redo', 'finish', 'hint'];

const CONTROLS: Record<Control, (parlour: Parlour) => void> = {
  cancelSearch: ({ table }) => table.cancelSearch(),
  pauseOrResume: ({ autoplay }) => autoplay.setPaused(!autoplay.state?.paused),
  stepForward: ({ autoplay }) => autoplay.stepOnce(),
  changeSpeed: ({ autoplay }) => autoplay.changeSpeed(),
  stopWatching: ({ autoplay }) => autoplay.stop(),
  backToGame: ({ table }) => table.show(),
  playFromHere: ({ table }) => playFromReview(table),
  nextLesson: ({ table }) => nextLesson(table),
  declineLessons: (parlour) => (parlour.offersLessons = false),
};

/**
 * Whether an intent made against this revision still means what it meant. A move does while nothing has
 * touched its two piles: the engine shares untouched piles between positions, and no others.
 */
function stillHolds(table: Table, revision: number, intent: Intent): boolean {
  if (revision === table.revision) return true;
  const isUntouched = (pile: Pile): boolean =>
    table.positionAt(revision)?.piles[pile] === table.game.position.piles[pile];
  if (intent.kind === 'move') return isUntouched(intent.from) && isUntouched(intent.to);
  if (intent.kind === 'command') return !POSITIONAL.includes(intent.name);
  return intent.kind === 'control' || intent.kind === 'seek';
}

/** Carries out an intent from the page, in its turn. Returns the command that it asks for, if it is one. */
export function carryOut(parlour: Parlour, serial: number, revision: number, intent: Intent): Command | void {
  const { table } = parlour;
  if (serial <= parlour.answered) return;
  parlour.answered = serial;
  table.redraw();
  if (!stillHolds(table, revision, intent)) return table.say('refusal', playWords[table.language].tooLate);
  switch (intent.kind) {
    case 'move':
      return moveCard(table, intent.from, intent.to);
    case 'home':
      return playHome(table, intent.from);
    case 'slide':
      return slide(table, intent.suit, intent.point);
    case 'seek':
      return table.aside?.isReadOnly ? table.setGame(seek(table.game, intent.cursor)) : undefined;
    case 'control':
      return void CONTROLS[intent.name](parlour);
    case 'command':
      return intent.name;
  }
}
