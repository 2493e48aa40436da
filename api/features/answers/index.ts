export { CARD, memoryOf, readMemory } from './cards.ts';
export { answerOf, recordAnswers, recordingFrom, recordOf } from './record.ts';
export { drawForRematch, type Drawing, drawShortlist, nextCards } from './shortlist.ts';
export { unrevealedTo } from './unrevealed.ts';
export { askedView, solutionView, withoutKey } from './views.ts';
