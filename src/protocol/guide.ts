import * as v from 'valibot';
import { LESSONS } from '../lessons/ids';
import type { Language } from '../text/language';

/** All that the host sends to the How to Play page: after `ready`, and whenever a setting changes. */
export interface GuideMessage {
  readonly type: 'guide';
  readonly language: Language;
  readonly fourColourDeck: boolean;
}

/** All that the How to Play page may send. */
export const guideRequest = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('lesson'), id: v.picklist(LESSONS) }),
  v.object({ type: v.literal('play') }),
]);
export type GuideRequest = v.InferOutput<typeof guideRequest>;
