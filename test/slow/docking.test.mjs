import { docking } from '../support/docking.mjs';

describe('at home in the web-worker host, the table', () => docking({ prepare: () => ({ web: true }) }));
