export { battleScore } from './battle-score.ts';
export {
  GIVEN_UP,
  recheckBattlesFor,
  recheckBattlesIn,
  withdrawBattlesIn,
  withdrawBattlesOf,
  WITHDRAWN,
} from './in-hand.ts';
export { readOffLimits } from './off-limits.ts';
export { lockOwnBattle, type StoredBattle } from './read-battle.ts';
export { answerIn, insertBattle, saveStep } from './write-battle.ts';
