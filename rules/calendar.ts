export const DAY_MS = 86_400_000;

/** A date, as the days since 1 January 1970, so that counting days and weeks is blind to changes of the clocks. */
export type Day = number;

const DATE_PARTS = new Intl.DateTimeFormat('en', {
  timeZone: 'UTC',
  year: 'numeric',
  month: '2-digit',
  day: '2-digit',
});

/** YYYY-MM-DD. */
export function isoDate(day: Day): string {
  const parts = DATE_PARTS.formatToParts(day * DAY_MS);
  return ['year', 'month', 'day'].map((name) => parts.find(({ type }) => type === name)?.value).join('-');
}

/** Day 0 was a Thursday. */
export const mondayOf = (day: Day): Day => Math.floor((day + 3) / 7) * 7 - 3;

/** The usual spelling of a zone's IANA name; null for anything else. */
export function knownTimeZone(name: string | undefined): string | null {
  // Only some runtimes take a bare offset, and all of a school's servers and browsers must read the zone.
  if (!name || !/^[a-z]/i.test(name)) return null;
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return null;
  }
}

/** The days of one time zone. */
export class Calendar {
  readonly #offsets: Intl.DateTimeFormat;

  constructor(readonly timeZone: string) {
    this.#offsets = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  }

  #offsetAt(instant: number): number {
    const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):(\d\d)/.exec(this.#offsets.format(instant)) ?? [];
    return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  }

  dayAt(instant: number): Day {
    return Math.floor((instant + this.#offsetAt(instant)) / DAY_MS);
  }

  /** YYYY-MM-DD. */
  dateAt(instant: number): string {
    return isoDate(this.dayAt(instant));
  }

  /** HH:MM. */
  timeAt(instant: number): string {
    const minutes = Math.floor((instant + this.#offsetAt(instant) - this.dayAt(instant) * DAY_MS) / 60_000);
    return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
  }

  /** When the clocks show HH:MM on a day: the first time if they do twice, and an hour on if they skip it. */
  instantOf(day: Day, time: string): number {
    const [hours = 0, minutes = 0] = time.split(':').map(Number);
    const shown = day * DAY_MS + (hours * 60 + minutes) * 60_000;
    const before = shown - this.#offsetAt(shown - DAY_MS);
    const after = shown - this.#offsetAt(shown + DAY_MS);
    return [before, after].find((instant) => instant + this.#offsetAt(instant) === shown) ?? before;
  }

  /** The day's first instant. Where the clocks change at midnight, 00:00 may come twice or not at all. */
  startOf(day: Day): number {
    const midnights = [day - 1, day + 1].map((near) => day * DAY_MS - this.#offsetAt(near * DAY_MS));
    return Math.min(...midnights.filter((instant) => this.dayAt(instant) >= day));
  }
}
