import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { restAfterCopy } from '../slices.ts';
import type { JobReply } from './job-process.ts';
import { parcelsOf, unpacker } from './parcels.ts';

/** Up to this many entries or rows, the work takes less time than starting a process. */
export const SMALL_LIST_ENTRIES = 200;

const EXTENSION = extname(import.meta.url);
const PROGRAM = fileURLToPath(new URL(`job-process${EXTENSION}`, import.meta.url));

/**
 * Runs a function that `moduleUrl` exports, and that can hold a processor for seconds. In a process, and not a thread:
 * running out of memory on a file cannot take the server with it.
 */
export async function apart<Input extends object, Result extends object>(
  moduleUrl: string,
  job: (input: Input) => Promise<Result>,
  input: Input,
): Promise<Result> {
  // Run from source, as in development, the program needs a TypeScript loader.
  const execArgv = EXTENSION === '.ts' ? ['--import', 'tsx'] : [];
  await restAfterCopy();
  const child = fork(PROGRAM, [moduleUrl, job.name], { execArgv, serialization: 'advanced' });
  const unpack = unpacker();
  async function sendInput(): Promise<void> {
    for await (const parcel of parcelsOf(input)) if (child.connected) child.send(parcel);
  }
  return new Promise<Result>((resolve, reject) => {
    child.on('error', reject);
    child.once('close', (code, signal) =>
      reject(new Error(`The job ${job.name} ended with ${signal ?? code}.`)),
    );
    child.on('message', (reply: JobReply) => {
      if ('error' in reply) return reject(reply.error);
      const result = unpack(reply);
      if (result) resolve(result as Result);
    });
    sendInput().catch(reject);
  }).finally(() => child.kill());
}
