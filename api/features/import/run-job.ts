import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type JobReply, JOBS, type Jobs } from './jobs.ts';
import { MAX_FILE_BYTES, type Reading, type ReadOptions, UnreadableFile } from './reading.ts';

// Up to these sizes the work takes less time than starting a process.
const SMALL_FILE_BYTES = 32 * 1024;
const SMALL_BANK_ENTRIES = 200;

const EXTENSION = extname(import.meta.url);
const PROGRAM = fileURLToPath(new URL(`job-process${EXTENSION}`, import.meta.url));

/** A process, and not a thread: running out of memory on a file cannot take the server with it. */
function apart<Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  // Run from source, as in development, the program needs a TypeScript loader.
  const execArgv = EXTENSION === '.ts' ? ['--import', 'tsx'] : [];
  const child = fork(PROGRAM, { execArgv, serialization: 'advanced' });
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.once('close', (code, signal) => reject(new Error(`The ${job} job ended with ${signal ?? code}.`)));
    child.once('message', (reply: JobReply) => {
      child.kill();
      if ('result' in reply) resolve(reply.result as Awaited<ReturnType<Jobs[Job]>>);
      else reject(reply.isUnreadable ? new UnreadableFile(reply.error.message) : reply.error);
    });
    child.send({ job, args });
  });
}

/** `readBank`, without keeping the server's other callers waiting. A file that is too large is refused at once. */
export const readAside = (bytes: Buffer, options: ReadOptions): Promise<Reading> =>
  bytes.length <= SMALL_FILE_BYTES || bytes.length > MAX_FILE_BYTES
    ? JOBS.read(bytes, options)
    : apart('read', bytes, options);

/** `writeBank`, likewise. */
export const writeAside: Jobs['write'] = (bank, format) =>
  bank.questions.length + bank.phrases.length <= SMALL_BANK_ENTRIES
    ? JOBS.write(bank, format)
    : apart('write', bank, format);
