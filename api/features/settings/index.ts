export { loadSettings } from './battle-settings.ts';
export { requirePolicy } from './policy.ts';
export { schoolCalendar } from './time-zone.ts';
