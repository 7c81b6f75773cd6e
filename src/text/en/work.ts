import { format } from './format';

export const work = {
  aCommand: 'A command',
  running: (names: readonly string[]): string => `Running: ${format.list(names)}`,
  outcome: { passed: 'passed', failed: 'failed', ended: 'ended' },
  showOutput: 'Show output',
};
