export { loadLineup } from './lineup.ts';
