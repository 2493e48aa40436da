export { readPeople } from './people.ts';
export { type Column, fileNameOf, personColumns, tableOf } from './tables.ts';
export { questionView, type ShownTry, tryView } from './views.ts';
export { WORDS as MARK_WORDS } from './words.ts';
