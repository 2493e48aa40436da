// The program that run-job.ts starts: it does the job that its argument names, and replies.
import { type JobReply, JOBS, type Jobs } from './jobs.ts';
import { type Parcel, parcelsOf, unpacker } from './parcels.ts';
import { UnreadableFile } from './reading.ts';

const job = JOBS[process.argv[2] as keyof Jobs] as (input: object) => Promise<object>;
const send = (reply: JobReply): unknown => process.send?.(reply);

async function replyTo(input: object): Promise<void> {
  try {
    for await (const parcel of parcelsOf(await job(input))) send(parcel);
  } catch (error) {
    send({ error: error as Error, isUnreadable: error instanceof UnreadableFile });
  }
}

const unpack = unpacker();
process.on('message', (parcel: Parcel) => {
  const input = unpack(parcel);
  if (input) void replyTo(input);
});
