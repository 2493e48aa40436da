// Reading and writing without keeping the server's other callers waiting. The formats are loaded when first needed.
import type { BankFormat } from '../../formats/index.ts';
import {
  type Bank,
  type BankFile,
  MAX_FILE_BYTES,
  type Reading,
  type ReadOptions,
  UnreadableFile,
} from '../../formats/shared/reading.ts';
import { apart, SMALL_LIST_ENTRIES } from '../../platform/jobs/apart.ts';
import { partsOf } from '../../platform/slices.ts';

// Up to these sizes the work takes less time than starting a process.
const SMALL_FILE_BYTES = 32 * 1024;
const FEW_MEDIA_BYTES = 1024 * 1024;

type WrittenFile = Omit<BankFile, 'content'> & { parts: Buffer[] };

/** A refusal is a result, since an error loses its class between processes. */
export async function readJob(file: {
  bytes: Buffer;
  options: ReadOptions;
}): Promise<Reading | { refusal: string }> {
  const { readBank } = await import('../../formats/index.ts');
  return readBank(file.bytes, file.options).catch((error: unknown) => {
    if (error instanceof UnreadableFile) return { refusal: error.message };
    throw error;
  });
}

export async function writeJob({ format, ...bank }: Bank & { format: BankFormat }): Promise<WrittenFile> {
  const { writeBank } = await import('../../formats/index.ts');
  const { bytes, ...file } = await writeBank(bank, format);
  return { ...file, parts: partsOf(bytes) };
}

/** Throws UnreadableFile, and at once for a file that is too large. */
export async function readAside(bytes: Buffer, options: ReadOptions): Promise<Reading> {
  // A small workbook can unpack to a thousand times its size.
  const isSmall = bytes.length <= SMALL_FILE_BYTES && bytes.toString('latin1', 0, 2) !== 'PK';
  const isQuick = isSmall || bytes.length > MAX_FILE_BYTES;
  const result = await (isQuick
    ? readJob({ bytes, options })
    : apart(import.meta.url, readJob, { bytes, options }));
  if ('refusal' in result) throw new UnreadableFile(result.refusal);
  return result;
}

export function writeAside(bank: Bank, format: BankFormat): Promise<WrittenFile> {
  const entries = [...bank.questions, ...bank.phrases];
  const media = [
    ...entries.map(({ image }) => image),
    ...bank.questions.flatMap(({ sound, optionImages = [] }) => [sound, ...optionImages]),
  ];
  const mediaBytes = media.reduce((sum, one) => sum + (one?.bytes.length ?? 0), 0);
  const isSmall = entries.length <= SMALL_LIST_ENTRIES && mediaBytes <= FEW_MEDIA_BYTES;
  return isSmall ? writeJob({ ...bank, format }) : apart(import.meta.url, writeJob, { ...bank, format });
}
