import { messageIn } from './chat';

export interface Line {
  /** From 1, as an editor counts. */
  readonly line: number;
  readonly text: string;
}

export interface SourceLine extends Line {
  /** A code fence opens or closes here. */
  readonly fenced: boolean;
  /** How many `>` quote it. */
  readonly depth: number;
  /** An empty line stands before it. */
  readonly afterGap: boolean;
  /** See `Message`. */
  readonly sender: string | undefined;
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

const QUOTING = /^[ >]*/;

/** The same characters in one spelling: plain dashes and single spaces. */
const normalised = (source: string): string =>
  source
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(DASH, '-')
    .replace(/\s+/g, ' ');

/** With no markup or comment. */
function plain(source: string): string {
  const text = source.replace(SPACING, ' ').replace(MARGIN, '');
  const comment = text.search(COMMENT);
  return (comment < 0 ? text : text.slice(0, comment)).trim();
}

/** The lines that hold words or a code fence. */
export function* linesOf(whole: string): Generator<SourceLine> {
  let afterGap = false;
  for (const [index, source] of whole.split(LINE_BREAK).entries()) {
    if (source === '') {
      afterGap = true;
      continue;
    }
    const quoted = normalised(source);
    const quoting = QUOTING.exec(quoted)![0];
    const { text: message, sender } = messageIn(quoted.slice(quoting.length));
    const [text, fenced] = [plain(message), /```|~~~/.test(source)];
    const isEmpty = text === '' && !fenced;
    const depth = quoting.replaceAll(' ', '').length;
    if (!isEmpty) yield { line: index + 1, text, fenced, depth, afterGap, sender };
    afterGap = isEmpty;
  }
}

export const wordsOf = (text: string): string[] => text.split(/[ ,;]+/).filter((word) => word !== '');
