import { parseDealNumber } from '../engine/deal';
import { STANDARD_ROTATIONS } from '../engine/position';

// Node and web workers both have it, but the core sees the types of neither.
declare const URLSearchParams: new (query: string) => { get(name: string): string | null };

export interface DealLink {
  readonly deal: number;
  readonly rotations: number;
}

/** What follows `vscode://EXTENSION`. A link names its rotations, so that it is the same game for everyone. */
export const makeLink = ({ deal, rotations }: DealLink): string =>
  `/deal/${deal}${rotations === STANDARD_ROTATIONS ? '' : `?rotations=${rotations}`}`;

export function parseLink(path: string, query: string): DealLink | undefined {
  // A link at the end of a sentence often takes the full stop with it.
  const deal = parseDealNumber(/^\/deal\/(\d+)[/.,]?$/i.exec(path)?.[1] ?? '');
  const rotations = new URLSearchParams(query).get('rotations') ?? String(STANDARD_ROTATIONS);
  return deal && /^\d[.,]?$/.test(rotations) ? { deal, rotations: parseInt(rotations) } : undefined;
}

/** The number in a puzzle's link, as text. */
export const parsePuzzleLink = (path: string): string | undefined =>
  /^\/puzzle\/(\d+)[/.,]?$/i.exec(path)?.[1];
