// Keeps the arrows one-way: no import cycle, and no import that the table below does not allow.

const BELOW_PLAY = [
  'engine',
  'notation',
  'coach',
  'store',
  'statistics',
  'text',
  'lessons',
  'puzzles',
  'protocol',
];

/** A layer may import the code of `uses` and the types of `types`. `node:`, `vscode` and `npm` count as layers. */
const LAYERS = {
  engine: { uses: [] },
  notation: { uses: ['engine', 'npm'] },
  coach: { uses: ['engine'] },
  solver: { uses: ['engine'] },
  puzzles: { uses: ['engine'] },
  store: { uses: ['engine', 'npm'] },
  statistics: { uses: ['engine', 'store', 'puzzles', 'npm'] },
  text: { uses: ['engine', 'notation'], types: ['coach', 'store', 'statistics', 'puzzles'] },
  lessons: { uses: ['engine', 'text'] },
  protocol: {
    uses: ['engine', 'lessons', 'puzzles', 'npm'],
    types: ['coach', 'store', 'statistics', 'text'],
  },
  play: { uses: [...BELOW_PLAY, 'npm'], types: ['solver'] },
  host: { uses: [...BELOW_PLAY, 'play', 'npm', 'vscode'], types: ['solver'] },
  node: { uses: ['host', 'solver', 'vscode', 'node:'], types: ['play', 'store'] },
  web: { uses: ['host', 'solver', 'vscode'], types: ['play', 'store'] },
  cli: { uses: ['engine', 'notation', 'solver', 'text', 'coach', 'puzzles', 'play', 'node:'] },
  webview: {
    uses: ['engine', 'lessons', 'text', 'protocol', 'npm'],
    types: ['coach', 'store', 'statistics', 'puzzles'],
  },
};

/** The editor supplies the module, so the import resolves to its types. */
const VSCODE = 'node_modules/@types/vscode/';

const OUTSIDE = {
  'node:': { dependencyTypes: ['core'] },
  vscode: { path: VSCODE },
  npm: { path: 'node_modules/', pathNot: VSCODE },
};

const folderOf = (layer) => (layer === 'webview' ? '^webview/' : `^src/${layer}/`);

const allowedFrom = ([layer, { uses, types = [] }]) =>
  [
    ...[layer, ...uses].map((other) => OUTSIDE[other] ?? { path: folderOf(other) }),
    ...types.map((other) => ({ path: folderOf(other), dependencyTypes: ['type-only', 'type-import'] })),
  ].map((to) => ({ from: { path: folderOf(layer) }, to }));

export default {
  allowed: Object.entries(LAYERS).flatMap(allowedFrom),
  allowedSeverity: 'error',
  forbidden: [
    { name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } },
    {
      // Any import to or from such a file is refused already; this finds one that has none.
      name: 'no-unlisted-folder',
      severity: 'error',
      from: { orphan: true, pathNot: Object.keys(LAYERS).map(folderOf) },
      to: {},
    },
  ],
  options: {
    // Type imports too, which the compiler would drop.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
