import { build } from 'esbuild';

const common = { bundle: true, target: 'es2022', logLevel: 'warning' };
const node = { ...common, platform: 'node' };

await Promise.all([build({ ...node, entryPoints: ['src/cli/main.ts'], outfile: 'dist/cli.js' })]);
