import { expect, test } from '@jest/globals';
import { Calendar, DAY_MS, isoDate, knownTimeZone, mondayOf } from '../../rules/calendar.ts';

const day = (date) => Date.parse(date) / DAY_MS;

test.each([
  ['Europe/Madrid', '2030-03-31', '2030-03-30T23:00Z', 23],
  ['Europe/Madrid', '2030-10-27', '2030-10-26T22:00Z', 25],
  // Midnight is skipped in the first, and comes twice in the second.
  ['America/Santiago', '2024-09-08', '2024-09-08T04:00Z', 23],
  ['America/Havana', '2024-11-03', '2024-11-03T04:00Z', 25],
  ['Asia/Kathmandu', '2030-01-01', '2029-12-31T18:15Z', 24],
  ['UTC', '2030-01-01', '2030-01-01T00:00Z', 24],
])('in %s, %s starts at %s and lasts %d hours', (zone, date, start, hours) => {
  const calendar = new Calendar(zone);
  expect(calendar.startOf(day(date))).toBe(Date.parse(start));
  expect(calendar.startOf(day(date) + 1) - Date.parse(start)).toBe(hours * 3_600_000);
});

test.each([
  ...['Europe/Madrid', 'Atlantic/Azores', 'America/Santiago', 'America/Havana', 'America/St_Johns'],
  ...['Australia/Lord_Howe', 'Pacific/Auckland', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Africa/Cairo'],
])('every day of a year in %s turns when its clocks say so', (timeZone) => {
  const calendar = new Calendar(timeZone);
  const { format } = new Intl.DateTimeFormat('sv', { timeZone });
  for (let today = day('2028-01-01'); today <= day('2028-12-31'); today++) {
    const edge = [calendar.startOf(today) - 1, calendar.startOf(today)];
    const dates = [isoDate(today - 1), isoDate(today)];
    expect([edge.map((at) => format(at)), edge.map((at) => calendar.dateAt(at))]).toEqual([dates, dates]);
  }
});

test('a week runs from Monday to Sunday', () => {
  const mondays = ['2029-12-30', '2029-12-31', '2030-01-06'].map((date) => isoDate(mondayOf(day(date))));
  expect(mondays).toEqual(['2029-12-24', '2029-12-31', '2029-12-31']);
});

test('a zone is known only by its name', () => {
  expect(['europe/madrid', 'Etc/UTC'].map(knownTimeZone)).toEqual(['Europe/Madrid', 'UTC']);
  for (const name of ['', 'Madrid', '+01:00', 'Etc/Unknown', 'Europe/Madrid\0', undefined])
    expect(knownTimeZone(name)).toBeNull();
});

test.each([
  ['Europe/Madrid', '2030-03-31', '01:59', '2030-03-31T00:59Z', '01:59'],
  ['Europe/Madrid', '2030-03-31', '02:30', '2030-03-31T01:30Z', '03:30'],
  ['Europe/Madrid', '2030-03-31', '09:00', '2030-03-31T07:00Z', '09:00'],
  ['Europe/Madrid', '2030-10-27', '02:30', '2030-10-27T00:30Z', '02:30'],
  ['Europe/Madrid', '2030-10-27', '23:59', '2030-10-27T22:59Z', '23:59'],
  ['Asia/Kathmandu', '2030-01-01', '00:05', '2029-12-31T18:20Z', '00:05'],
])('in %s, %s at %s is %s, when the clocks show %s', (zone, date, time, instant, shown) => {
  const calendar = new Calendar(zone);
  expect(calendar.instantOf(day(date), time)).toBe(Date.parse(instant));
  expect(calendar.timeAt(Date.parse(instant))).toBe(shown);
});
