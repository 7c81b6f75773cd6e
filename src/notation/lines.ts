export interface Line {
  /** From 1, as an editor counts. */
  readonly line: number;
  readonly text: string;
}

export interface SourceLine extends Line {
  /** A code fence opens or closes here. */
  readonly fenced: boolean;
}

const LINE_BREAK = /\r\n|[\n\r\v\u0085\u2028\u2029]/;
/** Zero-width characters, emoji selectors and a terminal's colour codes. */
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]|\p{Cc}\[[\d;]*m/gu;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_OFFSET = 0xfee0;
const DASH = /[\p{Pd}\u2212]/gu;
/** Quotation marks, and what Markdown or a list puts round the words, separate like spaces. */
const SPACING = /[\s"“”`*[\]|]+/g;
/** Chat quoting, a bullet, or a spreadsheet's empty columns. */
const MARGIN = /^[ >,;]*(?:[-•] )?/;
/** At the end of a line. `#12` is a deal number. */
const COMMENT = / (?:\/\/|#(?! ?\d))/;

/** The same words in one spelling: plain dashes, single spaces, and no markup or comment. */
function plain(source: string): string {
  const text = source
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(DASH, '-')
    .replace(SPACING, ' ')
    .replace(MARGIN, '');
  const comment = text.search(COMMENT);
  return (comment < 0 ? text : text.slice(0, comment)).trim();
}

export function* linesOf(text: string): Generator<SourceLine> {
  for (const [index, source] of text.split(LINE_BREAK).entries()) {
    if (source !== '') yield { line: index + 1, text: plain(source), fenced: /```|~~~/.test(source) };
  }
}

export const wordsOf = (text: string): string[] => text.split(/[ ,;]+/).filter((word) => word !== '');
