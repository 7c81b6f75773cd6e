// The extension must not import this: it reads the same lines from `dist/puzzles.json`, when a puzzle is asked for.
import { Catalog } from './catalog';
import home from './home.json';
import rotation from './rotation.json';
import win from './win.json';

export const LINES: readonly string[] = [...win, ...home, ...rotation];
export const CATALOG = new Catalog(LINES);
