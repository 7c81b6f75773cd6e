export interface Line {
  /** Lines count from 1, as in an editor. */
  readonly line: number;
  readonly text: string;
}

export interface SourceLine extends Line {
  readonly quoteDepth: number;
  readonly followsEmptyLine: boolean;
  readonly hasBullet: boolean;
}

/** Parts of the patterns that find the notation in a line. */
export const FAN = String.raw`(?:1[0-6]|0?[1-9])`;
export const PILE = `(?:${FAN}|[UD][CDHS])`;

const FULL_WIDTH_OFFSET = 0xfee0;
/** Zero-width characters, emoji selectors and a terminal's colour codes. */
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]|\p{Cc}\[[\d;]*m/gu;
/** Quotation marks, and what Markdown or a list puts round the words, separate like spaces. */
const SPACING = /(?:[^\S\n]|["“”`~*[\]|])+/g;
const UNREADABLE = /[^\P{Cc}\s]|\ufffd/gu;
const TWO_PILES = new RegExp(String.raw`\b(${PILE}) ?[-\ufffd][-\ufffd ]{0,2}(${PILE})\b`, 'gi');
/** Chat quoting, a bullet, or a spreadsheet's empty columns. */
const MARGIN = /^[ >,;]*(?:[-•] )?/;
const BULLET = /^[ >]*- /;
/** A comment, or a chat's mark on an edited message, ends the line. `#12` is a deal number. */
const TAIL = / (?:\/\/|#(?! ?\d))|[(<][a-zè ]{0,30}(?:edited|modificat[oa])[)>](?! ?\w)/i;

/** Gives each character one spelling, and each run of spaces one space. */
const normalised = (text: string): string =>
  text
    .replaceAll('\0', '')
    .replace(INVISIBLE, '')
    .replace(/\r\n|[\r\v\u0085\u2028\u2029]/g, '\n')
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(UNREADABLE, '\ufffd')
    // An IRC log ends the sender's name with a bar.
    .replace(/\|(?<=\d:\d\d[^|\n:]{2,40}\|)/g, ':')
    .replace(SPACING, ' ');

/** The notation needs only ASCII, so an unreadable character is the dash between two piles, or else a space. */
const readable = (text: string): string =>
  text.includes('\ufffd') ? text.replace(TWO_PILES, '$1-$2').replace(/[ \ufffd]+/g, ' ') : text;

export const withoutMargin = (text: string): string => text.replace(MARGIN, '').trim();

/** Gives the lines that hold words, without their markup and comments. */
export function* linesOf(whole: string): Generator<SourceLine> {
  let followsEmptyLine = false;
  for (const [index, source] of normalised(whole).split('\n').entries()) {
    const text = source && withoutMargin(readable(source)).split(TAIL, 1)[0]!.trim();
    const quoteDepth = source.includes('>') ? /^[ >]*/.exec(source)![0].replaceAll(' ', '').length : 0;
    if (text) yield { line: index + 1, text, quoteDepth, followsEmptyLine, hasBullet: BULLET.test(source) };
    followsEmptyLine = !text;
  }
}

export const wordsOf = (text: string): string[] => text.split(/[ ,;]+/).filter((word) => word !== '');

export const isComment = (text: string): boolean => text.startsWith('#') || text.startsWith('//');

/** Allows for one letter added, dropped or changed, and for letters swapped. */
export const resembles = (word: string, model: string): boolean =>
  Math.abs(word.length - model.length) <= 1 &&
  [...model].filter((letter) => !word.toLowerCase().includes(letter)).length <= 1;
