export { finishNewYear, startNewYear } from './new-year.ts';
export { guardArchivedClasses } from './read-only.ts';
