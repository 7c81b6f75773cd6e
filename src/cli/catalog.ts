import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Catalog } from '../puzzles/catalog';

let catalog: Catalog | undefined;

/** The puzzles lie beside the program, since most commands need none and would start later with them. */
export const loadCatalog = (): Catalog =>
  (catalog ??= new Catalog(JSON.parse(readFileSync(join(__dirname, 'puzzles.json'), 'utf8'))));
