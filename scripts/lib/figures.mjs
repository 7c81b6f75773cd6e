export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const round = (value, digits = 1) => Number(value.toFixed(digits));

/** Wilson's 95% interval for a share. */
function intervalOf(count, total) {
  const z = 1.96;
  const centre = (count + (z * z) / 2) / (total + z * z);
  const reach = (z / (total + z * z)) * Math.sqrt((count * (total - count)) / total + (z * z) / 4);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

/** "99.5% (99.1–99.7)". */
export function shareOf(count, total) {
  const [share, low, high] = [count / total, ...intervalOf(count, total)].map((each) =>
    (100 * each).toFixed(total > 5000 ? 2 : 1),
  );
  return `${share}% (${low}–${high})`;
}
