export { backUpBeforeMigrating, backUpDaily } from './automatic.ts';
export { BACKUP_PATH, backupRoute } from './backup-route.ts';
export { markAsServing } from './in-use.ts';
export { checkBackup, kindOfFile, type Summary } from './read-backup.ts';
export { restoreBackup } from './restore.ts';
export { withSnapshot } from './snapshot.ts';
export { saveBackup } from './write-backup.ts';
