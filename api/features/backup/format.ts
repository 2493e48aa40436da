import { z } from 'zod';

// Schools keep these files for years: docs/backups.md describes version 1, which every release must read.
export const FORMAT = 'speed-mages-backup';
export const VERSION = 1;
export const EXTENSION = '.backup';

/** How every backup starts once unpacked, whatever its version. */
export const SIGNATURE = `{"format":"${FORMAT}",`;

export const Header = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
});
export type Header = z.infer<typeof Header>;

export const TableStart = z.object({
  table: z.string(),
  columns: z.array(z.object({ name: z.string(), type: z.string() })),
});
export type TableStart = z.infer<typeof TableStart>;

export const Sequence = z.object({ sequence: z.string(), value: z.string(), isUsed: z.boolean() });
export type Sequence = z.infer<typeof Sequence>;

export const Trailer = z.object({ rows: z.record(z.string(), z.number()), sha256: z.string() });
export type Trailer = z.infer<typeof Trailer>;

/** An instant for a file's name, in UTC: `2030-01-16T110000Z`. */
export const stampOf = (now: number): string => new Date(now).toISOString().replace(/:|\.\d+/g, '');
