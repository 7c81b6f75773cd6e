/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

const RANGE = 2 ** 32;

/** A one-to-one scramble of 32 bits, so that neighbouring seeds share nothing. */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/**
 * The sfc32 generator, in 32-bit integer arithmetic that every platform computes alike.
 * Deal numbers rest on it: it must never change.
 */
export function seededRandom(seed: number): Random {
  let a = scramble(seed + 0x9e3779b9);
  let b = scramble(seed + 0x3c6ef372);
  let c = scramble(seed + 0xdaa66d2b);
  let counter = 1;
  const next = (): number => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  };
  for (let warmUp = 0; warmUp < 16; warmUp++) next();
  return (bound) => {
    // Values past the last whole multiple of the bound would favour small results.
    const limit = RANGE - (RANGE % bound);
    let value = next();
    while (value >= limit) value = next();
    return value % bound;
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}
