export { dealWords } from './language';
