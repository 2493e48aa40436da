export { chestRefusal, detourView, shrineRefusal } from './gap.ts';
export {
  checkNotLeftBehind,
  finishDetour,
  insertDetour,
  lockDetourOf,
  lockGap,
  type StoredDetour,
} from './store.ts';
