import { docking } from '../support/docking.mjs';

describe('at home in the editor, the table', () => docking());
