import type { IncomingMessage, ServerResponse } from 'node:http';
import { finished } from 'node:stream';
import { whenAnswered } from '../http/streaming.ts';
import { restAfterCopy } from '../slices.ts';
import { Refusal } from './refusal.ts';

const MAX_BODY_BYTES = 100_000;
/** Room for a file of 50 MB in base64, and for the operation around it. */
export const MAX_UPLOAD_BODY_BYTES = 72 * 2 ** 20;
const MAX_UPLOADING_BYTES = 2 * MAX_UPLOAD_BODY_BYTES;
const MAX_JSON_VALUES = 20_000;

const tooLarge = (limit: string, message: string): Refusal =>
  new Refusal(413, 'REQUEST_TOO_LARGE', { limit, message });

const overBytes = (most: number): Refusal => tooLarge('body', `A request has at most ${most} bytes.`);

/** Parsed, megabytes of `[{},{},…` would take seconds and gigabytes. Base64 has none of these marks. */
function checkValues(body: Buffer): void {
  if (body.length <= MAX_JSON_VALUES) return;
  let count = 0;
  for (const mark of Buffer.from(',[{'))
    for (let at = body.indexOf(mark); at >= 0; at = body.indexOf(mark, at + 1))
      if (++count > MAX_JSON_VALUES)
        throw tooLarge('values', `A request has at most ${MAX_JSON_VALUES} values.`);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, 'NOT_JSON');
  }
}

/** Reads JSON bodies, within limits on the size and time of each and on the memory of all. */
export class Bodies {
  #uploadingBytes = 0;

  constructor(private readonly stallMs: number) {}

  async read(
    request: IncomingMessage,
    response: ServerResponse,
    mayUpload: boolean,
  ): Promise<{ bytes: Buffer; value: unknown }> {
    const limit = mayUpload ? MAX_UPLOAD_BODY_BYTES : MAX_BODY_BYTES;
    const expected = Number(request.headers['content-length'] ?? limit);
    if (expected > limit) throw overBytes(limit);
    const isUpload = expected > MAX_BODY_BYTES;
    if (isUpload) this.#reserve(expected, response);
    const body = await this.#receive(request, expected, isUpload);
    checkValues(body);
    const text = body.toString();
    if (isUpload) await restAfterCopy();
    const value = parsed(text);
    if (isUpload) await restAfterCopy();
    return { bytes: body, value };
  }

  /** An upload is in memory until it has been answered. */
  #reserve(bytes: number, response: ServerResponse): void {
    if (this.#uploadingBytes + bytes > MAX_UPLOADING_BYTES)
      throw new Refusal(429, 'TOO_MANY_REQUESTS', { limit: 'uploads', retryAfterMs: 5_000 });
    // One that closed while its caller was looked up would never give its share back.
    if (response.closed) return;
    this.#uploadingBytes += bytes;
    whenAnswered(response, () => (this.#uploadingBytes -= bytes));
  }

  /**
   * A small body must arrive whole in the time, and an upload must never pause for that long. Each chunk is copied as it
   * comes, since joining a whole file's at the end would hold the server.
   */
  #receive(request: IncomingMessage, room: number, isUpload: boolean): Promise<Buffer> {
    const body = Buffer.allocUnsafe(room);
    let length = 0;
    return new Promise((resolve, reject) => {
      const timer = request.complete
        ? undefined
        : setTimeout(() => end(new Refusal(408, 'REQUEST_STALLED', { limit: 'stall' })), this.stallMs);
      function take(chunk: Buffer): void {
        if (length + chunk.length > room) return end(overBytes(room));
        length += chunk.copy(body, length);
        if (isUpload) timer?.refresh();
      }
      function end(refusal?: Refusal): void {
        clearTimeout(timer);
        request.off('data', take);
        if (refusal) reject(refusal);
        else resolve(body.subarray(0, length));
      }
      finished(request.on('data', take), (error) => end(error ? new Refusal(400, 'NOT_JSON') : undefined));
    });
  }
}
