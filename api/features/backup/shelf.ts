import { readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { DAY_MS, mondayOf } from '../../../rules/calendar.ts';
import { backupsFolder } from '../../platform/database/data-folder.ts';
import { makeFolder } from '../../platform/database/disk.ts';
import { EXTENSION } from './format.ts';
import { type Draft, DRAFT_EXTENSION, draftBackup, type Writer } from './write-backup.ts';

/** How many of each kind of automatic backup are kept. */
const KEPT = { daily: 7, 'before-migration': 5, 'before-restore': 3 };

/** Besides, a daily one is kept for each of the latest weeks and months that have any. */
const PERIODS = [
  { count: 5, of: (date: string): unknown => mondayOf(Date.parse(date) / DAY_MS) },
  { count: 12, of: (date: string): unknown => date.slice(0, 7) },
];

export interface Place {
  dataDir: string;
  kind: keyof typeof KEPT;
  /** Starts with the date, so that names sort by age. */
  label: string;
  /** A file that is never deleted, since it is about to be read. */
  spares?: string;
}

export const pathOfPlace = ({ dataDir, kind, label }: Place): string =>
  join(backupsFolder(dataDir), `${kind}-${label}${EXTENSION}`);

function firstsOfPeriods(dailies: string[]): string[] {
  return PERIODS.flatMap(({ count, of }) => {
    const periods = dailies.map((name) => of(name.slice('daily-'.length, 'daily-YYYY-MM-DD'.length)));
    return dailies.filter((_name, index) => periods[index] !== periods[index - 1]).slice(-count);
  });
}

/** Drafts a backup in the data folder. Keeping it deletes those that it supersedes, and the oldest of its kind. */
export async function draftOnShelf(
  place: Place,
  write: Writer,
  supersedes: (name: string) => boolean = () => false,
): Promise<Draft> {
  const folder = backupsFolder(place.dataDir);
  const path = pathOfPlace(place);
  const remove = (names: string[]): Promise<unknown> =>
    Promise.all(names.map((name) => rm(join(folder, name), { force: true })));
  await makeFolder(folder);
  const names = (await readdir(folder)).filter((name) => join(folder, name) !== path).sort();
  // Strict, so that a copy which somebody has renamed is theirs to keep.
  const ownName = `^${place.kind}-\\d{4}-\\d\\d-\\d\\d(T\\d{6}Z(-[0-9a-f]{8})?)?\\${EXTENSION}`;
  const matching = (ending: string): string[] => names.filter((name) => RegExp(ownName + ending).test(name));

  await remove(matching(`\\.\\w+\\${DRAFT_EXTENSION}$`));
  const draft = await draftBackup(path, write);
  async function keep(): Promise<string> {
    await draft.keep();
    const older = matching('$');
    const kept = older.filter((name) => !supersedes(name)).slice(1 - KEPT[place.kind]);
    if (place.kind === 'daily') kept.push(...firstsOfPeriods([...older, basename(path)].sort()));
    await remove(older.filter((name) => !kept.includes(name) && name !== basename(place.spares ?? '')));
    return path;
  }
  return { keep, drop: draft.drop };
}

export const shelve = async (...what: Parameters<typeof draftOnShelf>): Promise<string> =>
  (await draftOnShelf(...what)).keep();
