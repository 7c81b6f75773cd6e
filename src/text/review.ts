export { reviewWords } from './language';
