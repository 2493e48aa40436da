import { mkdir, readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { EXTENSION } from './format.ts';
import type { Snapshot } from './snapshot.ts';
import { type Draft, DRAFT_EXTENSION, draftBackup, type Writing } from './write-backup.ts';

/** How many of each kind of automatic backup are kept. */
export const KEPT = { daily: 7, 'before-migration': 5, 'before-restore': 3 };

export interface Place {
  dataDir: string;
  kind: keyof typeof KEPT;
  /** Starts with the date, so that names sort by age. */
  label: string;
  /** A file that is never deleted, since it is about to be read. */
  spares?: string;
}

const folderOf = (dataDir: string): string => join(dataDir, 'backups');

export const pathOfPlace = ({ dataDir, kind, label }: Place): string =>
  join(folderOf(dataDir), `${kind}-${label}${EXTENSION}`);

/** Drafts a backup in the data folder. Keeping it deletes those that it supersedes, and the oldest of its kind. */
export async function draftOnShelf(
  snapshot: Snapshot,
  place: Place,
  writing: Writing,
  supersedes: (name: string) => boolean = () => false,
): Promise<Draft> {
  const folder = folderOf(place.dataDir);
  const path = pathOfPlace(place);
  const remove = (names: string[]): Promise<unknown> =>
    Promise.all(names.map((name) => rm(join(folder, name), { force: true })));
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const names = (await readdir(folder)).filter((name) => join(folder, name) !== path).sort();
  // Strict, so that a copy which somebody has renamed is theirs to keep.
  const ownName = `^${place.kind}-\\d{4}-\\d\\d-\\d\\d(T\\d{6}Z(-[0-9a-f]{8})?)?\\${EXTENSION}`;
  const matching = (ending: string): string[] => names.filter((name) => RegExp(ownName + ending).test(name));

  await remove(matching(`\\.\\w+\\${DRAFT_EXTENSION}$`));
  const draft = await draftBackup(snapshot, path, writing);
  async function keep(): Promise<string> {
    await draft.keep();
    const older = matching('$');
    const kept = older.filter((name) => !supersedes(name)).slice(1 - KEPT[place.kind]);
    await remove(older.filter((name) => !kept.includes(name) && name !== basename(place.spares ?? '')));
    return path;
  }
  return { keep, drop: draft.drop };
}

export const shelve = async (...what: Parameters<typeof draftOnShelf>): Promise<string> =>
  (await draftOnShelf(...what)).keep();
