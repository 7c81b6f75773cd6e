export { pileWords } from './language';
