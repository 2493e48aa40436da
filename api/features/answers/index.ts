export { learnFrom, WRITE_LEARNING } from './learn-from.ts';
export { drawForRematch, type Drawing, drawShortlist, nextCards } from './shortlist.ts';
