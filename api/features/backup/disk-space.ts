import type { DataSource } from 'typeorm';
import type { DiskSpace } from '../../generated/schema.ts';
import { bytesIn, freeBytes, MEGABYTE } from '../../platform/database/disk.ts';
import { embeddedOf } from '../../platform/database/open.ts';

const SPARE_BYTES = 1024 * MEGABYTE;

/** A backup needs room for a copy of the database, and for itself. A Postgres server does not tell of its disk. */
export async function readDiskSpace(db: DataSource): Promise<DiskSpace | null> {
  const folder = embeddedOf(db)?.folder;
  if (!folder) return null;
  const [free, size] = await Promise.all([freeBytes(folder), bytesIn(folder)]);
  const wanted = SPARE_BYTES + 2 * size;
  return {
    freeMegabytes: Math.floor(free / MEGABYTE),
    wantedMegabytes: Math.ceil(wanted / MEGABYTE),
    isLow: free < wanted,
  };
}
