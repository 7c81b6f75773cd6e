import type { Prompt } from '../../protocol/snapshot';
import { barWords } from '../../text/bar';
import type { State } from '../state';

/** A hint or a nudge takes the place of its words, so their buttons come too. */
export function finishPrompt({ aboutPosition, settings: { language } }: State): Prompt {
  const { canFinish, finish } = barWords[language];
  return {
    message: { icon: 'pass', text: canFinish },
    yields: 'message',
    buttons: [
      ...(aboutPosition.notice?.buttons ?? []),
      { label: finish, action: { name: 'finish' }, primary: true },
    ],
  };
}
