export { importRoster } from './import-roster.ts';
