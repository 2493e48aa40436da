// A large file in a reply would hold the server while it became base64, then JSON, then bytes. So its field holds only a
// mark, and the file takes the mark's place a part at a time as the reply is sent.
import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { Trace } from '../monitoring/monitor.ts';
import { paced } from '../slices.ts';

const MARK = /(attached-[\da-f-]{36})/;
const attached = new WeakMap<Trace, Map<string, Buffer[]>>();

/** What a query's resolver gives for a field that is to hold these `partsOf` a file, as base64. */
export function attach(trace: Trace, parts: Buffer[]): string {
  const mark = `attached-${randomUUID()}`;
  attached.set(trace, (attached.get(trace) ?? new Map<string, Buffer[]>()).set(mark, parts));
  return mark;
}

export async function endWithAttachments(
  response: ServerResponse,
  trace: Trace,
  json: string,
): Promise<void> {
  const files = attached.get(trace);
  if (!files) return void response.end(json);
  async function* filledIn(files: Map<string, Buffer[]>): AsyncGenerator<string> {
    for (const piece of json.split(MARK)) {
      const parts = files.get(piece);
      if (!parts) yield piece;
      else for await (const part of paced(parts)) yield part.toString('base64');
    }
  }
  // It fails only when the caller hangs up.
  await pipeline(filledIn(files), response).catch(() => undefined);
}
