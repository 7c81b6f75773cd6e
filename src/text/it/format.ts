import { numbersIn } from '../formats';

export const format = numbersIn('it');
