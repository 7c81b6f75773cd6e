import { join } from 'node:path';
import { root } from './project.mjs';

const UNIT_TESTS = join(root, 'test', 'unit');
const UNIT_TIMEOUT_MS = 20_000;

export const mochaHooks = {
  /** A run has one time limit, which suits a browser. A unit test that sets none of its own gets a short one. */
  beforeEach() {
    const test = this.currentTest;
    const hasOwnLimit = test.timeout() !== this.test.parent.timeout();
    if (test.file.startsWith(UNIT_TESTS) && !hasOwnLimit) test.timeout(UNIT_TIMEOUT_MS);
  },
};
