import type { IconName } from '../../../src/protocol/icons';
import type { Message, Notice } from '../../../src/protocol/snapshot';
import { describePreview } from '../../../src/text/coach';
import type { Scene } from '../scene';

const NOTICE_ICONS: Record<Notice['tone'], IconName | undefined> = {
  narration: undefined,
  info: 'info',
  refusal: 'circle-slash',
  hint: 'lightbulb',
  guess: 'question',
  loss: 'error',
};

/** The answer to what the player has just done or asked, which comes before anything else. */
export function latestMessage(scene: Scene): (Message & Pick<Notice, 'buttons'>) | undefined {
  const { notice } = scene.snapshot;
  const { previewing, reading, dismissedNotice } = scene.hand;
  if (previewing) return { icon: 'sync', text: describePreview(scene.board.checks.rotation, scene.language) };
  if (reading) return { icon: 'eye', text: reading };
  const icon = notice && notice.id !== dismissedNotice && NOTICE_ICONS[notice.tone];
  return icon ? { icon, text: notice.text, tone: notice.tone, buttons: notice.buttons } : undefined;
}
