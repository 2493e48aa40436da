import type { EntityManager } from 'typeorm';
import { Calendar, knownTimeZone } from '../../../rules/calendar.ts';
import type { SchoolPolicy } from '../../generated/schema.ts';
import { invalid } from '../../platform/errors.ts';
import { changeStored, loadStored, type StoredSetting } from './stored-setting.ts';

const CHOSEN: StoredSetting<{ timeZone: string | null }> = { name: 'calendar', defaults: { timeZone: null } };

/** A `TZ` such as UTC+3 has no name but its offset. */
function computersTimeZone(): string {
  const hoursBehind = new Date().getTimezoneOffset() / 60;
  return (
    knownTimeZone(new Intl.DateTimeFormat().resolvedOptions().timeZone) ??
    knownTimeZone(`Etc/GMT${hoursBehind < 0 ? '' : '+'}${hoursBehind}`) ??
    'UTC'
  );
}

const COMPUTERS = computersTimeZone();

/** UTC is what containers are given when nobody has thought about it. */
const IS_SET_BY_OPERATOR = Boolean(process.env.TZ) && COMPUTERS !== 'UTC';

/** Read for each use, so that every server follows a change at once. */
export async function loadTimeZone(
  manager: EntityManager,
): Promise<Pick<SchoolPolicy, 'timeZone' | 'isTimeZoneSet'>> {
  const { timeZone } = await loadStored(manager, CHOSEN);
  return { timeZone: timeZone ?? COMPUTERS, isTimeZoneSet: timeZone !== null || IS_SET_BY_OPERATOR };
}

/** Making one takes longer than reading the setting. */
const calendars = new Map<string, Calendar>();

export async function schoolCalendar(manager: EntityManager): Promise<Calendar> {
  const { timeZone } = await loadTimeZone(manager);
  const calendar = calendars.get(timeZone) ?? new Calendar(timeZone);
  calendars.set(timeZone, calendar);
  return calendar;
}

function checkedTimeZone(name: string): string {
  const timeZone = knownTimeZone(name);
  if (!timeZone) throw invalid('timeZone', 'Give the IANA name of a time zone, such as Europe/Madrid.');
  return timeZone;
}

export async function changeTimeZone(manager: EntityManager, name: string): Promise<void> {
  await changeStored(manager, CHOSEN, [['timeZone', checkedTimeZone(name)]]);
}

/** Takes the zone only if the school has none, however many admins offer theirs at once. */
export async function offerTimeZone(manager: EntityManager, name: string): Promise<void> {
  const timeZone = checkedTimeZone(name);
  if (IS_SET_BY_OPERATOR) return;
  await manager.query('INSERT INTO settings (name, value) VALUES ($1, $2::jsonb) ON CONFLICT DO NOTHING', [
    CHOSEN.name,
    JSON.stringify({ timeZone }),
  ]);
}
