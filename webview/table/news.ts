import type { Snapshot } from '../../src/protocol/snapshot';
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

/** A message that stays in the bar, offers help or tells of a loss is announced when it changes, after its title if that is new too. */
function promptNews(before: Snapshot, snapshot: Snapshot): string | undefined {
  const { title, prompt } = snapshot;
  if (!prompt || (prompt.yields !== 'nothing' && !prompt.isOffer && prompt.message.tone !== 'loss'))
    return undefined;
  const text = [prompt.message.text, arrowInWords(snapshot)].filter(Boolean).join(' ');
  if (title && title !== before.title) return `${title}. ${text}`;
  return prompt.message.text === before.prompt?.message.text ? undefined : text;
}

const mainButtonOf = ({ prompt }: Snapshot): string | undefined =>
  prompt?.buttons?.find(({ primary }) => primary)?.label;

/** A lesson, a puzzle or a review that comes to a halt goes on by a button, which only its colour points out. */
function wayOnNews(before: Snapshot, snapshot: Snapshot): string | undefined {
  const label = (snapshot.title || snapshot.timeline) && mainButtonOf(snapshot);
  return label && label !== mainButtonOf(before)
    ? barWords[snapshot.options.language].wayOn(label)
    : undefined;
}

/** What a screen reader is told when one snapshot follows another. It is empty if nothing is new. */
export function newsOf(before: Snapshot, snapshot: Snapshot): string {
  const { notice, reward, timeline, options } = snapshot;
  const words = barWords[options.language];
  const news = [
    notice?.id !== before.notice?.id && notice?.text,
    promptNews(before, snapshot),
    !before.reward && reward?.text,
  ].filter(Boolean);
  if (news.length === 0) return before.timeline && !timeline ? words.reviewClosed : '';
  return [...news, wayOnNews(before, snapshot)].filter(Boolean).join(' ');
}

/** What is on the table, for a page that has only just opened. The keys come last, where they are easy to skip. */
export function openingOf(snapshot: Snapshot): string {
  const { title, deal, prompt, options } = snapshot;
  const words = tableWords[options.language];
  const name = title ?? (deal && nameOfDeal(deal, options.language));
  return [name && `${name}.`, prompt?.message.text, arrowInWords(snapshot), words.boardKeys]
    .filter(Boolean)
    .join(' ');
}
