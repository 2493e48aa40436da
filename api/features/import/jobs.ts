import type { Reading, ReadOptions } from './reading.ts';
import type { writeBank } from './write-bank.ts';

/** The work that can hold a processor for seconds. Each loads its libraries when first needed. */
export const JOBS = {
  read: async (bytes: Buffer, options: ReadOptions): Promise<Reading> =>
    (await import('./read-bank.ts')).readBank(bytes, options),
  write: async (...args: Parameters<typeof writeBank>): ReturnType<typeof writeBank> =>
    (await import('./write-bank.ts')).writeBank(...args),
};

export type Jobs = typeof JOBS;

export interface JobOrder {
  job: keyof Jobs;
  args: unknown[];
}

export type JobReply = { result: unknown } | { error: Error; isUnreadable: boolean };
