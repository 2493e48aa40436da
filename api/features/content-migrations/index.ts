export { applyContentMigrations } from './apply.ts';
export { readHistory } from './ledger.ts';
export { revertContentMigration } from './revert.ts';
export { type Content, findScripts } from './scripts.ts';
