export { detourView } from './detour-view.ts';
export { chestRefusal, shrineRefusal } from './refusals.ts';
export {
  checkNotLeftBehind,
  finishDetour,
  insertDetour,
  lockDetourOf,
  lockGap,
  type StoredDetour,
} from './store.ts';
