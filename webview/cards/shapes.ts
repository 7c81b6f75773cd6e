/** Each has an `art-` class in cards.css. */
type Paint = 'ink' | 'tone' | 'wash' | 'blush' | 'paper' | 'gold' | 'ink-line' | 'paper-line' | 'gold-line';

/** One path of a picture, in the card's 100 by 140 units. */
export type Layer = [paint: Paint, path: string, transform?: string];

export const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0Z`;

export function star(x: number, y: number, r: number): string {
  const to = `Q${x + r / 9} ${y - r / 9} ${x + r} ${y}Q${x + r / 9} ${y + r / 9} ${x} ${y + r}`;
  const back = `Q${x - r / 9} ${y + r / 9} ${x - r} ${y}Q${x - r / 9} ${y - r / 9} ${x} ${y - r}`;
  return `M${x} ${y - r}${to}${back}Z`;
}

/** A layer and its reflection in the card's middle line. */
export const mirrored = (paint: Paint, path: string): Layer[] => [
  [paint, path],
  [paint, path, 'matrix(-1 0 0 1 100 0)'],
];

export const transformed = (layers: Layer[], outer: string): Layer[] =>
  layers.map(([paint, path, inner = '']) => [paint, path, `${outer} ${inner}`]);
