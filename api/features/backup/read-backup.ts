import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import { constants, createGunzip, gunzipSync } from 'node:zlib';
import { SCHEMA_MIGRATIONS } from '../../migrations/schema/index.ts';
import { causeOf, OperatorError } from '../../platform/operator-error.ts';
import { Header, Sequence, SIGNATURE, TableStart, Trailer, VERSION } from './format.ts';

const START_BYTES = 1024;
const MAX_LINE_BYTES = 256 * 2 ** 20;
const NEWLINE = 0x0a;

/** A row stays as its line of JSON, which the database parses. */
export type Entry = { header: Header } | TableStart | { row: string } | Sequence;

export interface Summary {
  header: Header;
  rowCount: number;
}

/** What a file's first bytes say it is. Some browsers and archivers unpack a backup, which does it no harm. */
export async function kindOfFile(path: string): Promise<'packed' | 'unpacked' | 'damaged' | 'foreign'> {
  if (!(await stat(path)).isFile()) return 'foreign';
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(START_BYTES)).finally(() => file.close());
  const start = buffer.subarray(0, bytesRead);
  if (start.toString().startsWith(SIGNATURE)) return 'unpacked';
  if (start[0] !== 0x1f || start[1] !== 0x8b) return 'foreign';
  try {
    const text = gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }).toString();
    if (text.startsWith(SIGNATURE)) return 'packed';
    return SIGNATURE.startsWith(text) ? 'damaged' : 'foreign';
  } catch {
    return 'damaged';
  }
}

/** Each line with its newline. Node's own reader would also break at characters that a question may hold. */
async function* linesOf(stream: Readable): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start) + 1) > 0; start = end) {
      yield Buffer.concat([...pieces, chunk.subarray(start, end)]);
      [pieces, length] = [[], 0];
    }
    pieces.push(chunk.subarray(start));
    length += chunk.length - start;
    if (length > MAX_LINE_BYTES) throw new Error('a line is too long');
  }
  if (length > 0) throw new Error('it ends in the middle of a line');
}

function readHeader(path: string, line: string): Header {
  const newer = (sign: string): Error =>
    new OperatorError(`${path} comes from a newer Speed Mages (it has ${sign}). Upgrade this one.`);
  const given = JSON.parse(line) as { version?: unknown };
  if (typeof given.version === 'number' && given.version > VERSION) throw newer(`format ${given.version}`);
  const header = Header.parse(given);
  const known = SCHEMA_MIGRATIONS.map((Migration) => new Migration().name);
  const unknown = header.migrations.find((name) => !known.includes(name));
  if (unknown) throw newer(unknown);
  return header;
}

async function* entriesOf(path: string, stream: Readable): AsyncGenerator<Entry> {
  const hash = createHash('sha256');
  const rows = new Map<string, number>();
  let [isFirst, isWhole] = [true, false];
  let table: string | null = null;
  for await (const bytes of linesOf(stream)) {
    if (isWhole) throw new Error('something follows its end');
    const line = bytes.toString();
    if (isFirst) {
      isFirst = false;
      yield { header: readHeader(path, line) };
    } else if (table !== null && line.startsWith('[')) {
      rows.set(table, (rows.get(table) ?? 0) + 1);
      yield { row: line };
    } else {
      const entry = TableStart.or(Sequence).or(Trailer).parse(JSON.parse(line));
      table = 'table' in entry ? entry.table : null;
      if (table !== null) rows.set(table, 0);
      if ('sha256' in entry) {
        isWhole =
          entry.sha256 === hash.digest('hex') && isDeepStrictEqual(entry.rows, Object.fromEntries(rows));
        if (!isWhole) throw new Error('its checksum does not match');
        continue;
      }
      yield entry;
    }
    hash.update(bytes);
  }
  if (!isWhole) throw new Error('its end is missing');
}

/** A backup's entries in order. Only when they end without an error is the file known to be whole. */
export async function* readBackup(path: string): AsyncGenerator<Entry> {
  const damaged = (cause: string): Error =>
    new OperatorError(`${path} is damaged or incomplete (${cause}). Use another copy.`);
  const kind = await kindOfFile(path).catch((error: unknown) => {
    throw new OperatorError(`Cannot read ${path} (${causeOf(error)}).`);
  });
  if (kind === 'foreign') throw new OperatorError(`${path} is not a Speed Mages backup.`);
  if (kind === 'damaged') throw damaged('it cannot be unpacked');
  const file = createReadStream(path);
  try {
    // A failure of either stream reaches whoever reads the last.
    yield* entriesOf(path, kind === 'packed' ? pipeline(file, createGunzip(), () => undefined) : file);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    const isMalformed = ['SyntaxError', 'ZodError'].includes((error as Error).name);
    throw damaged(isMalformed ? 'a line cannot be read' : causeOf(error));
  } finally {
    file.destroy();
  }
}

/** Reads a backup to its end, and throws unless this version can restore it. */
export async function checkBackup(path: string): Promise<Summary> {
  let header!: Header;
  let rowCount = 0;
  for await (const entry of readBackup(path)) {
    if ('header' in entry) header = entry.header;
    if ('row' in entry) rowCount++;
  }
  return { header, rowCount };
}
