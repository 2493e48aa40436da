export { publishClassChanges } from './publish.ts';
