import { FANS } from '../engine/piles';
import { isHeader, isReaction, isSignOff } from './chat';
import { entriesAfterLead, entriesIn, entryWithoutColon, valueOf, type Entry } from './labels';
import { linesOf, type Line, type SourceLine } from './lines';
import { dealMention, takeMentions, type Mention } from './mentions';
import { moveOf, moveWords } from './moves';
import { refuse } from './problem';
import { continuesMoves, holdsNotation, isDressing, isSignature, problemWith } from './prose';
import { isFoundations, isRow } from './rows';

/** Room for two whole games: more entries add nothing to the refusal that is coming. */
const MAX_ENTRIES = 42;
const INITIAL = /^(?:-+ ?)?R\.?$/i;
const BARE_NUMBER = /^#? ?\d+(?:[,.' ]\d{3}){0,3}\.?$/;

/** What has come since the last line of the game. */
interface Since {
  gap?: boolean;
  words?: boolean;
  header?: boolean;
  signOff?: boolean;
}

/** Sorts the lines of a text, in one pass. */
export class Scan {
  readonly entries: Entry[] = [];
  /** The lines that carry on `moves:`. */
  readonly wrapped: Line[] = [];
  readonly rows: Line[] = [];
  readonly foundations: Line[] = [];
  readonly mentions: Mention[] = [];
  readonly prose: Line[] = [];
  /** A number up to 16 that opens the text: an empty fan or, with nothing else, a deal. */
  numberLine?: number;
  /** The last line of the game, until a code fence closes it. */
  private last?: SourceLine;
  private inMoves = false;
  private since: Since = {};
  private hasWords = false;
  private previous = '';
  /** A lone `R` that is a rotation only if more moves follow. */
  private doubtful?: Line;

  constructor(text: string) {
    for (const line of linesOf(text)) {
      this.since.gap ||= line.afterGap;
      const isLabelled = line.text !== '' && this.sort(line);
      if (line.fenced && !isLabelled) [this.last, this.inMoves] = [undefined, false];
      this.previous = line.text;
      if (this.entries.length > MAX_ENTRIES || this.rows.length > FANS.length) break;
    }
    if (this.doubtful) refuse({ reason: 'initialOrRotation', ...this.doubtful });
  }

  /** Says whether the line has a label. */
  private sort(line: SourceLine): boolean {
    const { text } = line;
    const labelled = entriesIn(line);
    if (this.label(line, labelled.length > 0 ? labelled : entriesAfterLead(line, line.sender === '')))
      return true;
    const isReply = Boolean(line.sender && this.last && line.sender !== this.last.sender);
    if (/^\d\d?$/.test(text) && (isReply || isReaction(this.previous))) return false;
    if (INITIAL.test(text) && this.tookInitial(line)) return false;
    const entry = entryWithoutColon(line);
    const isAside =
      !entry && (isDressing(text) || (isSignature(text) && (this.mayBeSigned() || isSignOff(text))));
    const isNumber = !this.last && !this.hasWords && BARE_NUMBER.test(text) && !this.followsPuzzle();
    if (isNumber) this.numberLine = line.line;
    if (!isAside && this.inMoves && continuesMoves(text)) this.wrap(line);
    else if (isNumber && !entry) this.mentions.push(dealMention({ line: line.line, text: valueOf(text) }));
    else if (entry) return this.label(line, [entry]);
    else if (isFoundations(text)) this.foundations.push(line);
    else if (!isAside && isRow(text)) this.rows.push(this.keep(line));
    else this.skip(line, isAside);
    return false;
  }

  private keep(line: SourceLine): SourceLine {
    this.since = {};
    return (this.last = line);
  }

  private label(line: SourceLine, entries: readonly Entry[]): boolean {
    if (entries.length === 0) return false;
    this.entries.push(...entries.slice(0, MAX_ENTRIES));
    this.inMoves = entries.at(-1)!.label === 'moves';
    this.keep(line);
    return true;
  }

  private skip(source: SourceLine, isAside: boolean): void {
    const line = { line: source.line, text: takeMentions(source, this.mentions) };
    if (!isAside && holdsNotation(line.text, this.last !== undefined)) refuse(problemWith(source));
    if (/^# ?\d+$/.test(line.text) && !this.followsPuzzle()) this.mentions.push(dealMention(line));
    this.prose.push(line);
    if (/^(?:#|\/\/)/.test(source.text)) return;
    this.since.words = true;
    this.since.header ||= isHeader(source.text);
    this.since.signOff ||= isSignOff(source.text) || isSignature(source.text);
    this.hasWords ||=
      !isAside && line.text === source.text && source.sender !== '' && !line.text.endsWith(':');
  }

  private followsPuzzle = (): boolean => /puzzle|problema/i.test(this.previous);

  private mayBeSigned = (): boolean => !this.inMoves || Boolean(this.since.gap || this.since.words);

  /** Takes a lone `R` that is, or may be, somebody's initial. */
  private tookInitial(source: SourceLine): boolean {
    const { line, text, sender } = source;
    const { gap, words, header, signOff } = this.since;
    const looksSigned = text.length > 1;
    const listed = this.wrapped.at(-1)?.text ?? this.entries.at(-1)?.text ?? '';
    // In a list with a move on each line, or with an empty line after each, it is one more line.
    const isList = listed === '' || (this.wrapped.length > 0 && moveWords(listed).length === 1);
    const isSpaced = listed === '' || (this.wrapped.length > 0 && this.last?.afterGap);
    const standsApart = this.inMoves
      ? header || (gap && !isSpaced)
      : gap || words || this.mentions.length > 0;
    if (signOff || (looksSigned && standsApart)) return (this.since.signOff = true);
    if (!this.inMoves) return false;
    const isMove = looksSigned ? isList && !gap && sender === undefined : !gap || isSpaced;
    if (isMove && !words) return false;
    this.wrap(source);
    this.doubtful = { line, text };
    return true;
  }

  /** Moves in another message may be a reply's advice, and no part of the game. */
  private wrap(line: SourceLine): void {
    const { gap, words, header, signOff } = this.since;
    const { sender, depth } = this.last!;
    const isOtherSender = line.sender !== undefined && line.sender !== sender;
    const isApart = header || signOff || isOtherSender || (gap && (words || line.depth !== depth));
    if (isApart && moveWords(line.text).every(moveOf))
      refuse({ reason: 'movesApart', line: line.line, text: line.text });
    this.wrapped.push(this.keep(line));
    this.doubtful = undefined;
  }
}
