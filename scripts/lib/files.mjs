import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The files under `dir`, at any depth, whose names end in `suffix`, in a fixed order. */
export function filesIn(dir, suffix) {
  const names = existsSync(dir) ? readdirSync(dir, { recursive: true }) : [];
  return names
    .filter((name) => name.endsWith(suffix))
    .sort()
    .map((name) => join(dir, name));
}
