import type { Prompt, Snapshot } from '../../src/protocol/snapshot';
import { barWords } from '../../src/text/bar';
import { pileWords } from '../../src/text/piles';
import { tableWords } from '../../src/text/table';
import { arrowOf } from './board/arrow-ends';
import { nameOfDeal } from './deal-name';

/** A lesson names cards and leaves it to the arrow to show where they lie. */
function arrowInWords(snapshot: Snapshot): string | undefined {
  const ends = snapshot.prompt?.message.tone === 'going' && arrowOf(snapshot);
  return ends ? pileWords[snapshot.options.language].arrow(...ends) : undefined;
}

/** Whether its message stays in the bar, offers help, or tells that the game is lost or as good as won. */
const isWorthTelling = ({ yields, isOffer, message, buttons }: Prompt): boolean =>
  yields === 'nothing' ||
  isOffer ||
  message.tone === 'loss' ||
  buttons.some(({ action }) => action.name === 'finish');

/** A prompt is announced when it changes, after its title if that is new too. */
function promptNews(before: Snapshot, snapshot: Snapshot): string | undefined {
  const { title, prompt } = snapshot;
  if (!prompt || !isWorthTelling(prompt)) return undefined;
  const text = [prompt.message.text, arrowInWords(snapshot)].filter(Boolean).join(' ');
  if (title && title !== before.title) return `${title}. ${text}`;
  return prompt.message.text === before.prompt?.message.text ? undefined : text;
}

const mainButtonOf = ({ prompt }: Snapshot): string | undefined =>
  prompt?.buttons.find(({ primary }) => primary)?.label;

/** A lesson, a puzzle or a review that comes to a halt goes on by a button, which only its colour points out. */
function wayOnNews(before: Snapshot, snapshot: Snapshot): string | undefined {
  const label = (snapshot.title || snapshot.timeline) && mainButtonOf(snapshot);
  return label && label !== mainButtonOf(before)
    ? barWords[snapshot.options.language].wayOn(label)
    : undefined;
}

/** What a screen reader is told when one snapshot follows another. It is empty if nothing is new. */
export function newsOf(before: Snapshot, snapshot: Snapshot): string {
  const { notice, prompt, reward, timeline, options } = snapshot;
  const newNotice = notice?.id !== before.notice?.id && notice?.text;
  const news = [newNotice, promptNews(before, snapshot), !before.reward && reward?.text].filter(Boolean);
  // The review has just told why the game is lost.
  const isKnown = news.length === 0 || (!newNotice && prompt?.message.tone === 'loss');
  if (before.timeline && !timeline && isKnown) return barWords[options.language].reviewClosed;
  if (news.length === 0) return '';
  return [...news, wayOnNews(before, snapshot)].filter(Boolean).join(' ');
}

/** What is on the table, for a page that has only just opened. The keys come last, where they are easy to skip. */
export function openingOf(snapshot: Snapshot): string {
  const { title, deal, prompt, options } = snapshot;
  const words = tableWords[options.language];
  const name = title ?? (deal && nameOfDeal(deal, options.language));
  const button = mainButtonOf(snapshot);
  const wayOn = button && barWords[options.language].wayOn(button);
  return [name && `${name}.`, prompt?.message.text, arrowInWords(snapshot), wayOn, words.boardKeys]
    .filter(Boolean)
    .join(' ');
}
