// What chat and mail programs, and the people who use them, put round a message. Every pattern is bounded.

const TIME = String.raw`\d\d?[:.]\d\d(?:[:.]\d\d)?(?: ?[ap]\.? ?m\b\.?)?`;
const DATE = String.raw`\d{1,4}[-/.]\d\d?(?:[-/.]\d{1,4})?`;
/** `[10:32, 25/12/2026]`, `25/12/26, 10:32 -` or `10:32`; but `10:10 ♣` is a fan. */
const STAMP = new RegExp(
  String.raw`^(?:[[(][^\])"]{0,24}?${TIME}(?:[ ,][^\])"]{0,24})?[\])]|(?:${DATE},? )?(?=\d\d?:|\S+ -)${TIME}(?: -)?(?= (?![♣♦♥♠♧♢♡♤]))) ?`,
  'i',
);
/** IRC's `<nick>`, and the initials with which some mail programs quote. */
const NICK = /^(?:< ?([^\s<>]{1,32})>|(?![UD][CDHS]>)(\p{Lu}{2,3})>+(?= ))/u;
const NAME = /^([^:=]{1,40}?)(?::(?: |$)| \| )/;
/** What stands before a colon and is no person's name. */
const NOT_A_NAME =
  /^\W*(?:fan |ventaglio )?\d{1,3}\W*$|(?:^|\W)(?:deal|number|smazzata|partita|puzzle|problema|rot\w+|left|rimescolamenti|up|down|(?:de)?crescenti|moves?|mosse|found\w+)\W*$|\bcrescent\b/i;
const EDITED =
  /[(<](?:edited|modificat[oa]|this message was edited|questo messaggio è stato modificato)[)>] ?$/i;

export interface Message {
  readonly text: string;
  /** Where the line starts a message: who wrote it, or nothing but a time stamp (`''`). */
  readonly sender?: string;
}

/** The line, with single spaces, less a chat's time stamp, sender and "edited" mark. */
export function messageIn(line: string): Message {
  const whole = line.replace(EDITED, '');
  const stamp = STAMP.exec(whole)?.[0];
  const text = whole.slice(stamp?.length);
  const nick = NICK.exec(text);
  if (nick) return { text: text.slice(nick[0].length), sender: nick[1] ?? nick[2]! };
  if (stamp === undefined) return { text };
  const name = NAME.exec(text);
  if (!name || NOT_A_NAME.test(name[1]!)) return { text, sender: '' };
  return { text: text.slice(name[0].length), sender: name[1]! };
}

const HEADER = new RegExp(
  String.raw`^(?:from|to|cc|date|sent|da|a|data|inviato): |(?:wrote|ha scritto) ?:$|(?:^| )(?:\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?|${DATE},? ${TIME})$`,
  'i',
);
/** A mail's header, or the line with the sender and the time that stands over a chat message. */
export const isHeader = (text: string): boolean => HEADER.test(text);

const SIGN_OFF =
  /^(?:--$|_{2,}$|(?:many )?(?:thanks|thank you|cheers|(?:all the )?best(?: wishes| regards|\W*$)|(?:kind |warm )?regards|yours|bye|love\W*$|sent from|ciao|grazie|(?:cordiali |un )?salut[io]|a presto|un abbraccio|inviato da)(?!\w))/i;
export const isSignOff = (text: string): boolean => SIGN_OFF.test(text);

/** What may come before a label on its line: a sender, a time or both. */
export const isLead = (text: string): boolean =>
  /^(?!#|\/\/|(?:subject|oggetto|re|fwd?):)(?:.*[:>]$|.*\d:\d\d)/i.test(text);

/** A reaction, whose count some programs put on the next line. */
export const isReaction = (text: string): boolean =>
  /^(?::[\w+-]{1,40}:|(?![♣♦♥♠])\p{Extended_Pictographic}\p{Emoji_Modifier}?)$/u.test(text);
