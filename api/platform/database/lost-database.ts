import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { OperatorError } from '../operator-error.ts';
import { backupsFolder, databaseFolder } from './data-folder.ts';

/** By the script that npm was asked to run, if any. */
const COMMANDS: Partial<Record<string, string>> = {
  start: 'npm run -s cli --',
  cli: 'npm run -s cli --',
  dev: 'npm run -s cli --',
  npx: 'npx speed-mages',
};

/** By the day in its name first, since copying the folder may have changed when each was written. */
function latestBackup(dataDir: string): string | undefined {
  const folder = backupsFolder(dataDir);
  if (!existsSync(folder)) return undefined;
  const dayOf = (path: string): string => /\d{4}-\d\d-\d\d/.exec(basename(path))?.[0] ?? '';
  return readdirSync(folder)
    .filter((name) => name.endsWith('.backup'))
    .map((name) => join(folder, name))
    .sort(
      (one, other) =>
        dayOf(one).localeCompare(dayOf(other)) || statSync(one).mtimeMs - statSync(other).mtimeMs,
    )
    .at(-1);
}

/** For a data folder with no database. An empty school would hide the loss, and its backups push out the good ones. */
export function refuseBesideBackups(dataDir: string): void {
  const backup = latestBackup(dataDir);
  if (!backup) return;
  const command = COMMANDS[process.env.npm_lifecycle_event ?? ''] ?? 'speed-mages';
  throw new OperatorError(
    `The database in ${databaseFolder(dataDir)} is missing, but its backups are there. To start an empty school, ` +
      `move ${backupsFolder(dataDir)} away. To restore the latest, run with the same DATA_DIR: ${command} restore "${backup}"`,
  );
}
