import type { Entry } from './labels';
import { isComment, resembles } from './lines';
import { takeMentions, type Mention } from './mentions';
import { lastLabel, messageIn, missingLabel, type Message } from './prefix';
import { refuse } from './problem';

/** Each list counts from zero. */
const COUNTS = [
  'no one two three four five six seven eight nine',
  'senza una due tre quattro cinque sei sette otto nove',
  ...['zero single', 'without un', 'nessuna uno', 'nessun', 'niente'],
];
const COUNT_OF = new Map(COUNTS.flatMap((list) => list.split(' ').map((word, count) => [word, `${count}`])));
const NOUN = /^(?:rots?$|rota[tz]ion|rimescolament|redeal|(?:re)?shuffle)/;
const LIMIT = /^(?:only|just|max|most|allowed|no|sol[oaei]|soltanto|massimo|consentit[aeio]|senza|nessuna?)$/;
const FILLER = /^(?:with|con|a|at|al|game)$/;

const isMistypedEntry = (text: string): boolean =>
  /\d$/.test(text) && resembles(text.replace(/\P{L}/gu, ''), 'rotations');

/** Reads a line that is only a count of rotations, such as "one rotation only" or "2 redeals". */
function countIn(text: string): { count: string; isLimit: boolean } | undefined {
  const words: string[] = text.toLowerCase().match(/[\p{L}\d]+|[?#]/gu) ?? [];
  const count = words.find((word) => COUNT_OF.has(word) || /\d/.test(word));
  const [noun = '', other] = words.filter(
    (word) => word !== count && !LIMIT.test(word) && !FILLER.test(word),
  );
  if (!count || other || !(NOUN.test(noun) || resembles(noun, 'rotations'))) return undefined;
  return { count: COUNT_OF.get(count) ?? count, isLimit: words.some((word) => LIMIT.test(word)) };
}

/** Takes a limit in words, and refuses any other count, since "two rotations" may be those that were used. */
export function rotationsInWords(
  remarks: readonly Message[],
  mentions: readonly Mention[],
  firstLine: number,
): Entry | undefined {
  let entry: Entry | undefined;
  for (const { line, whole } of remarks) {
    if (!/\d$|r[ot]{2}|tion|rimesc|redeal|shuffle/i.test(whole)) continue;
    const message = messageIn({ line, text: takeMentions({ line, text: whole }) });
    const { prefix, text } = message;
    const labelled = `${lastLabel(prefix)} ${text}`;
    if (isMistypedEntry(text) || isMistypedEntry(labelled)) refuse(missingLabel(message));
    const { count, isLimit } = (!isComment(text) && (countIn(text) ?? countIn(labelled))) || {};
    // A title may set the rotations among other words, but a later line only talks about them.
    if (!count && (line > firstLine || isComment(whole) || !/\b\d (?:rot|rimesc|redeal)/i.test(text)))
      continue;
    const disagrees = mentions.some(({ rotations = count }) => String(rotations) !== count);
    if (!count || !isLimit || entry || disagrees) refuse({ reason: 'unclearRotations', line, text });
    entry = { label: 'rotations', line, text: count };
  }
  return entry;
}
