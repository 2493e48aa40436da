// The program that apart.ts starts: it calls the function that its arguments name, and replies.
import { type Parcel, parcelsOf, unpacker } from './parcels.ts';

export type JobReply = Parcel | { error: Error };

const [moduleUrl = '', name = ''] = process.argv.slice(2);
const send = (reply: JobReply): unknown => process.send?.(reply);

async function replyTo(input: object): Promise<void> {
  try {
    const jobs = (await import(moduleUrl)) as Record<string, (input: object) => Promise<object>>;
    for await (const parcel of parcelsOf((await jobs[name]?.(input)) as object)) send(parcel);
  } catch (error) {
    send({ error: error as Error });
  }
}

const unpack = unpacker();
process.on('message', (parcel: Parcel) => {
  const input = unpack(parcel);
  if (input) void replyTo(input);
});
