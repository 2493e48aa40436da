export { battleScore } from './battle-score.ts';
export { GIVEN_UP } from './in-hand.ts';
export { lockOwnBattle, type StoredBattle } from './read-battle.ts';
export { answerIn, insertBattle, saveStep } from './write-battle.ts';
