import { numbersIn } from '../formats';

/** British, so that a list has no comma before its "and". */
export const format = numbersIn('en-GB');
