import { LABEL_WORD, startsWithEntry, startsWithLabel } from './labels';
import { withoutMargin, type Line } from './lines';
import { startsWithMoves } from './moves';
import type { Problem } from './problem';

/** A line whose `text` is what follows the prefix that a chat gave it. */
export interface Message extends Line {
  readonly whole: string;
  readonly prefix: string;
  /** The prefix ends in words and a colon, which may be a heading or a mistyped label as well as a name. */
  readonly mayBeLabel: boolean;
}

const MAX_PREFIX = 100;
const TIME = String.raw`\d[:.]\d\d(?:[:.]\d\d)?(?: ?[ap]\.? ?m\b\.?)?`;
/** "I stopped at 10:33" is a sentence, but "Today at 10:33" heads a message. */
const OUTSIDE_SENTENCE = String.raw`(?<!(?<!day|oggi|ieri|dì|sabato|domenica|\d) (?:at|by|in|until|alle) \d?)`;
const COLON = String.raw`[:=](?!(?<=\d:)\d\d\b|//)`;
const NICK = String.raw`>(?<=<[^<>]{1,32}>|^(?![UD][CDHS])[A-Z]{2,3}>)`;
const NAME_AFTER_TIME = String.raw` (?=(?:${LABEL_WORD}) ?:)(?<=\d:\d\d[^:]{1,40})`;
const PREFIX_END = new RegExp(
  String.raw`${OUTSIDE_SENTENCE}${TIME}\)?(?: -)?(?= |$)|${COLON}|${NICK}|${NAME_AFTER_TIME}`,
  'gi',
);
const COMMENT_OR_SUBJECT = /^(?:#|\/\/|(?:subject|oggetto|re|fwd?):)/i;

/** A prefix ends with a time, a colon or a `<nick>`: the first one that notation follows, or else the last. */
export function messageIn({ line, text: whole }: Line): Message {
  if (!/[:=>]|\.\d/.test(whole) || startsWithLabel(whole))
    return { line, whole, prefix: '', text: whole, mayBeLabel: false };
  const ends = Array.from(
    whole.slice(0, MAX_PREFIX).matchAll(PREFIX_END),
    (end) => end.index + end[0].length,
  );
  const after = (end: number): string => withoutMargin(whole.slice(end));
  const end =
    ends.find((each) => startsWithEntry(after(each)) && !COMMENT_OR_SUBJECT.test(whole)) ??
    [0, ...ends].find(
      (each) => each === ends.at(-1) || startsWithMoves(after(each), /^R/i.test(after(each)) ? 2 : 1),
    );
  const prefix = whole.slice(0, end ?? 0);
  return {
    line,
    whole,
    prefix,
    text: after(prefix.length),
    mayBeLabel: prefix.length > 1 && (!/\d[:.]\d\d\b|>/.test(prefix) || /[:>] .*[:=]$/.test(prefix)),
  };
}

/** Gives the part of the prefix that stays the same from one of a person's messages to the next. */
export const senderOf = ({ prefix }: Message): string =>
  prefix.replace(/\d+(?:[-/.:]\d+)+(?: ?[ap]\.? ?m\b)?|[^\p{L}\d]/giu, '');

export const lastLabel = (prefix: string): string => /([^:=>]*)[:=]$/.exec(prefix)?.[1]!.trim() ?? '';

export const missingLabel = ({ line, text, prefix, mayBeLabel }: Message): Problem =>
  mayBeLabel
    ? { reason: 'unknownLabel', line, text: lastLabel(prefix) }
    : { reason: 'strayLine', line, text };
