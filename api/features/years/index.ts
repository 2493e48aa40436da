export { finishNewYear, startNewYear } from './new-year.ts';
