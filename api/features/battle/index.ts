export { battleScore } from './battle-score.ts';
export { resultTexts } from './question-texts.ts';
export { lockOwnBattle, type StoredBattle } from './read-battle.ts';
export { insertBattle, saveStep } from './write-battle.ts';
