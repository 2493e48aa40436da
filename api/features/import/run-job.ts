import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { restAfterCopy } from '../../platform/slices.ts';
import { type JobReply, JOBS, type Jobs, type Table, type WrittenFile } from './jobs.ts';
import { parcelsOf, unpacker } from './parcels.ts';
import { type Bank, MAX_FILE_BYTES, type Reading, type ReadOptions, UnreadableFile } from './reading.ts';
import type { BankFormat } from './write-bank.ts';

// Up to these sizes the work takes less time than starting a process.
const SMALL_FILE_BYTES = 32 * 1024;
const SMALL_LIST_ENTRIES = 200;
const FEW_PICTURE_BYTES = 1024 * 1024;

const EXTENSION = extname(import.meta.url);
const PROGRAM = fileURLToPath(new URL(`job-process${EXTENSION}`, import.meta.url));

type ResultOf<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

/** A process, and not a thread: running out of memory on a file cannot take the server with it. */
async function apart<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
): Promise<ResultOf<Job>> {
  // Run from source, as in development, the program needs a TypeScript loader.
  const execArgv = EXTENSION === '.ts' ? ['--import', 'tsx'] : [];
  await restAfterCopy();
  const child = fork(PROGRAM, [job], { execArgv, serialization: 'advanced' });
  const unpack = unpacker();
  async function sendInput(): Promise<void> {
    for await (const parcel of parcelsOf(input)) if (child.connected) child.send(parcel);
  }
  return new Promise<ResultOf<Job>>((resolve, reject) => {
    child.on('error', reject);
    child.once('close', (code, signal) => reject(new Error(`The ${job} job ended with ${signal ?? code}.`)));
    child.on('message', (reply: JobReply) => {
      if ('error' in reply)
        return reject(reply.isUnreadable ? new UnreadableFile(reply.error.message) : reply.error);
      const result = unpack(reply);
      if (result) resolve(result as ResultOf<Job>);
    });
    sendInput().catch(reject);
  }).finally(() => child.kill());
}

/** `readBank`, without keeping the server's other callers waiting. A file that is too large is refused at once. */
export function readAside(bytes: Buffer, options: ReadOptions): Promise<Reading> {
  // A small workbook can unpack to a thousand times its size.
  const isSmall = bytes.length <= SMALL_FILE_BYTES && bytes.toString('latin1', 0, 2) !== 'PK';
  return isSmall || bytes.length > MAX_FILE_BYTES
    ? JOBS.read({ bytes, options })
    : apart('read', { bytes, options });
}

/** `writeBank`, likewise. */
export function writeAside(bank: Bank, format: BankFormat): Promise<WrittenFile> {
  const entries = [...bank.questions, ...bank.phrases];
  const pictureBytes = entries.reduce((sum, { image }) => sum + (image?.bytes.length ?? 0), 0);
  const isSmall = entries.length <= SMALL_LIST_ENTRIES && pictureBytes <= FEW_PICTURE_BYTES;
  return isSmall ? JOBS.write({ ...bank, format }) : apart('write', { ...bank, format });
}

/** `xlsxOf` or `csvOf`, likewise. */
export const tableAside = async (table: Table): Promise<Buffer> =>
  (await (table.rows.length <= SMALL_LIST_ENTRIES ? JOBS.table(table) : apart('table', table))).bytes;
