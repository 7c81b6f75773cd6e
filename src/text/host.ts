export { hostWords } from './language';
