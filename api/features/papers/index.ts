export { followBank, inheritKeys, replaceCard, withMarkChanges } from './corrections.ts';
export { holdsKeys, keptBackFrom } from './kept-back.ts';
export {
  COUNTS,
  DUE_AT,
  noteFinished,
  readSheets,
  redrawPapers,
  type Sheet,
  type SheetTry,
  workLeftFor,
} from './papers.ts';
export { fillPool, hasBegun, readSetCards, topUpPool } from './pool.ts';
export { untriedCards } from './untried.ts';
