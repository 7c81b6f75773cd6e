export { barWords } from './language';
