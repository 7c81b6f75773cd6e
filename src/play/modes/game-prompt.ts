import type { Cause } from '../../coach/cause';
import { suitsAdrift } from '../../engine/anchors';
import type { Position } from '../../engine/position';
import type { Button, Prompt } from '../../protocol/snapshot';
import { adviceWords } from '../../text/advice';
import { barWords } from '../../text/bar';
import { describeCause } from '../../text/causes';
import type { Language } from '../../text/language';
import { tableWords } from '../../text/table';
import { afterLoss, helpButton } from '../analysis/offers';
import { boardOf } from '../board';
import type { State } from '../state';
import { finishPrompt } from './finish-prompt';

/** The cause of a loss that is told unasked. With the coach off, that is only once nothing more can be done. */
export function toldCause(position: Position, { aboutPosition, settings }: State): Cause | undefined {
  const suits = settings.coach ? suitsAdrift(position) : [];
  return suits.length > 0 ? { kind: 'noAnchor', suits } : aboutPosition.stuck?.cause;
}

function lossOf(position: Position, state: State): string | undefined {
  const { stuck, liveVerdict } = state.aboutPosition;
  const { language } = state.settings;
  const words = adviceWords[language];
  const cause = toldCause(position, state);
  if (cause) return `${words.lost} ${describeCause(cause, language)}`;
  if (stuck) return words.stuck;
  return state.settings.liveVerdict && liveVerdict === 'lost' ? words.lost : undefined;
}

function welcomePrompt(language: Language): Prompt {
  const words = barWords[language];
  const { menu } = tableWords[language];
  return {
    message: { icon: 'mortar-board', text: words.offer },
    yields: 'all',
    layout: 'crowded',
    buttons: [
      { label: words.acceptOffer, action: { name: 'lesson' }, primary: true },
      { label: menu.dailyPuzzle, action: { name: 'dailyPuzzle' } },
      { label: menu.dailyDeal, action: { name: 'dailyDeal' } },
      { label: words.declineOffer, action: { name: 'declineLessons' }, icon: 'close' },
    ],
  };
}

/** With no rotation left, the player may also wonder whether there is anything to find. */
const nudgePrompt = ({ rotations }: Position, language: Language): Prompt => ({
  message: { icon: 'lightbulb', text: barWords[language].nudgeOffer },
  yields: 'message',
  isOffer: true,
  buttons: [helpButton('nudge', language), ...(rotations === 0 ? [helpButton('canIWin', language)] : [])],
});

/** What the bar keeps on show during a game. */
export function gamePrompt(state: State): Prompt | undefined {
  const { aboutPosition, session, settings, offersLessons, unwon } = state;
  const { language } = settings;
  const { record, previous } = session!;
  const { game } = record;
  const loss = lossOf(game.position, state);
  if (loss) {
    const newDeal: Button = { label: tableWords[language].newDeal, action: { name: 'newDeal' } };
    const wasNeverWinnable =
      suitsAdrift(game.start).length > 0 || (unwon?.id === record.id && unwon.verdict === 'lost');
    return {
      message: { icon: 'error', text: loss, tone: 'loss' },
      yields: 'message',
      layout: 'crowded',
      buttons:
        aboutPosition.notice?.buttons ??
        (game.cursor === 0 || wasNeverWinnable ? [newDeal] : afterLoss(record, language)),
    };
  }
  if (boardOf(game.position).canFinish) return finishPrompt(state);
  if (offersLessons && !record.played && !previous) return welcomePrompt(language);
  const hasNextStep = aboutPosition.notice?.buttons !== undefined;
  return aboutPosition.offersNudge && !hasNextStep ? nudgePrompt(game.position, language) : undefined;
}
