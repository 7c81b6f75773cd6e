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

/** What is told unasked of a lost position. With the coach off, the player hears only that nothing more can be done. */
function lossOf(position: Position, { aboutPosition, settings }: State): string | undefined {
  const { stuck, liveVerdict } = aboutPosition;
  const { coach, language } = settings;
  const words = adviceWords[language];
  const suits = coach ? suitsAdrift(position) : [];
  if (suits.length > 0) return `${words.lost} ${describeCause({ kind: 'noAnchor', suits }, language)}`;
  if (stuck) return stuck.cause ? `${words.stuck} ${describeCause(stuck.cause, language)}` : words.stuck;
  return settings.liveVerdict && liveVerdict === 'lost' ? words.lost : undefined;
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
