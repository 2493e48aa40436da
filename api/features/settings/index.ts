export { loadSettings } from './battle-settings.ts';
export { loadPolicy, requirePolicy } from './policy.ts';
export { schoolCalendar } from './time-zone.ts';
