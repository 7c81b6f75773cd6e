import { canRedo, canUndo } from '../engine/game';
import type { Command } from '../protocol/commands';
import type { Prompt } from '../protocol/snapshot';
import { isWorthReviewing } from './analysis/offers';
import { boardOf } from './board';
import { modeOf } from './modes';
import { isGame } from './records';
import type { State } from './state';
import { shownOf } from './transitions';

interface FromView {
  readonly canUndo?: boolean;
  readonly canRedo?: boolean;
  readonly prompt?: Prompt;
}

/** The commands that cannot act on the play on show, or that are listed only while the bar offers them. */
export function idleCommands(state: State, view: FromView): Command[] {
  const { actions, share } = modeOf(state);
  const { record, game } = shownOf(state)!;
  const { won, canFinish, rotations } = boardOf(game.position);
  const buttons = [...(view.prompt?.buttons ?? []), ...(state.aboutPosition.notice?.buttons ?? [])];
  const isOffered = (name: Command): boolean => buttons.some(({ action }) => action.name === name);
  const isShared = share?.(record, state) !== undefined;
  const analysis = state.review?.analysis;
  const canAct: Partial<Record<Command, unknown>> = {
    undo: view.canUndo ?? canUndo(game),
    redo: view.canRedo ?? canRedo(game),
    restart: game.cursor > 0,
    rotate: actions.rotate && rotations > 0 && !won,
    previewRotation: rotations > 0 && !won,
    finish: actions.finish && canFinish,
    playMove: actions.playListed && !won,
    hint: actions.hint && !won,
    review:
      actions.review &&
      (analysis ? analysis === 'unasked' || analysis === 'cancelled' : isWorthReviewing(record)),
    nudge: isOffered('nudge'),
    canIWin: isOffered('canIWin'),
    rewind: isOffered('rewind'),
    watchSolution: isOffered('watchSolution'),
    previousGame: state.session?.previous,
    copyLink: isShared || game.deal,
    copyResult: isShared || isGame(record),
  };
  return (Object.keys(canAct) as Command[]).filter((name) => !canAct[name]);
}
