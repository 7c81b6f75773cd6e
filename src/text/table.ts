export { tableWords } from './language';
