export { adviceWords } from './language';
