import { FANS } from '../engine/piles';
import { isMadeOfCards } from './cards';
import { MAX_ENTRIES, entriesWithColon, entriesWithoutColon, startsWithLabel, type Entry } from './labels';
import { FAN, isComment, linesOf, resembles, type Line, type SourceLine } from './lines';
import { isMadeOfMoves, spellsOutMove, startsWithMoves } from './moves';
import { lastLabel, messageIn, missingLabel, senderOf, type Message } from './prefix';
import { refuse } from './problem';
import { isFoundations } from './rows';

// After any chat prefix, a line belongs to the game if it has a label or is made of cards or moves.
// Any other line is a remark.

interface Sorted {
  readonly entries: Entry[];
  /** The `moves:` entry comes first, then the lines that carry it on. */
  readonly moves: Line[];
  /** These lines of cards have no label. */
  readonly rows: Message[];
  readonly remarks: Message[];
}

/** What has come since the last line of the game. */
interface Since {
  gap?: boolean;
  remark?: string;
  signOff?: boolean;
  /** These remarks start with a move, so they join the list if it goes on below them. */
  readonly held: Line[];
}

const LONE_R = /^(?:-+ ?)?R\.?$/i;
const SIGN_OFF =
  /^(?:--|__+|(?:\w+ ){0,2}(?:thanks?|cheers|best|regards|yours|bye|see you|love|ciao|grazie|salut[io]|presto|abbraccio)(?: you| wishes| mille)?\W*)$/i;
/** These are left of a move or a label that was cut short, or stand for a part left out. */
const CUT_MOVE = new RegExp(String.raw`^(?=.)(?:\d+[.)] ?)?(?:${FAN}{1,2}|[UD]|.R)?$`);
const CUT_LABEL = /^(?:m|mo|mov|ro|rota?t?|rotatio?n?s?)$/;
const ELLIPSIS = /^\(?(?:\.{3}|…)\)?$/;

function entriesIn(message: Message, mayBeEmptyFan: boolean): Entry[] {
  if (startsWithLabel(message.text)) return entriesWithColon(message);
  return message.mayBeLabel ? [] : entriesWithoutColon(message, mayBeEmptyFan);
}

/** A rotation is written like an initial. `R` is an initial under a sign-off, and `R.` is one if it stands apart. */
const isSignature = ({ text, whole, mayBeLabel }: Message, { gap, remark, signOff }: Since): boolean =>
  LONE_R.test(text) &&
  (signOff || (text.length > 1 && (mayBeLabel ? !isMadeOfMoves(whole) : gap || !!remark)));

const isSetApart = (
  { followsEmptyLine, hasBullet }: SourceLine,
  { remark }: Since,
  last: SourceLine,
): boolean =>
  remark ? followsEmptyLine || remark.endsWith(',') : followsEmptyLine && hasBullet && !last.hasBullet;

const hasMistypedLabel = ({ prefix, text, mayBeLabel }: Message): boolean =>
  mayBeLabel && /[\dR]/.test(text) && !/moves:$/i.test(prefix) && resembles(lastLabel(prefix), 'moves');

const carriesOnMoves = (text: string, { remark }: Since): boolean =>
  spellsOutMove(text) || startsWithMoves(text, 2) || (!remark && CUT_MOVE.test(text));

export function sortLines(whole: string): Sorted {
  const { entries, moves, rows, remarks }: Sorted = { entries: [], moves: [], rows: [], remarks: [] };
  let last: (SourceLine & { sender: string; isMoves: boolean }) | undefined;
  let since: Since = { held: [] };
  let speaker = '';
  /** A lone `R` that ends the moves, and is set apart from them, may be a signature. */
  let doubt: Line | undefined;
  for (const source of linesOf(whole)) {
    const message = messageIn(source);
    const { line, text, mayBeLabel } = message;
    const sender = message.prefix ? senderOf(message) : speaker;
    const gap = (since.gap ||= source.followsEmptyLine);
    const isInList =
      last?.isMoves && sender === last.sender && !(gap && source.quoteDepth !== last.quoteDepth);
    const found = entriesIn(message, sender === last?.sender && !last.isMoves && !since.remark);
    const isAside = isFoundations(message) || isSignature(message, since);
    if (found.length > 0) {
      entries.push(...found);
      moves.push(...found.filter(({ label }) => label === 'moves'));
    } else if (!isAside && isMadeOfCards(text)) {
      rows.push(mayBeLabel ? refuse(missingLabel(message)) : message);
    } else if (!isAside && (isMadeOfMoves(text) || (isInList && carriesOnMoves(text, since)))) {
      // Moves in a reply may be advice, and no part of the game.
      if (!isInList)
        refuse(last?.isMoves && !mayBeLabel ? { reason: 'movesApart', line, text } : missingLabel(message));
      for (const each of [...since.held, message]) moves.push(each);
      doubt = LONE_R.test(text) && isSetApart(source, since, last!) ? { line, text } : undefined;
    } else {
      if (ELLIPSIS.test(text) || (last && CUT_LABEL.test(text)) || hasMistypedLabel(message))
        refuse(missingLabel(message));
      if (isInList && (LONE_R.test(text) || (startsWithMoves(text, 1) && !text.endsWith('?'))))
        since.held.push(message);
      if (!isComment(text)) since.remark = text || message.whole;
      since.signOff ||= SIGN_OFF.test(text) || LONE_R.test(text);
      if (!mayBeLabel) speaker = sender;
      remarks.push(message);
      continue;
    }
    last = {
      ...source,
      sender,
      isMoves: moves.at(-1)?.line === line && (found.at(-1)?.label ?? 'moves') === 'moves',
    };
    [since, speaker] = [{ held: [] }, sender];
    if (entries.length > MAX_ENTRIES || rows.length > FANS.length) break;
  }
  if (doubt) refuse({ reason: 'initialOrRotation', ...doubt });
  return { entries, moves, rows, remarks };
}
