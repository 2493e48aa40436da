export { followBank, replaceCard, withMarkChanges } from './corrections.ts';
export { holdsKeys, keptBackFrom } from './kept-back.ts';
export { DUE_AT, noteFinished, readSheets, type Sheet, type SheetTry, workLeftFor } from './papers.ts';
export { fillPool, readSetCards, topUpPool } from './pool.ts';
export { untriedCards } from './untried.ts';
