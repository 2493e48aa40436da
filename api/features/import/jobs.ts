import { partsOf } from '../../platform/graphql/attachments.ts';
import type { Parcel } from './parcels.ts';
import type { Bank, Reading, ReadOptions } from './reading.ts';
import type { Cell } from './sheets/write-cells.ts';
import type { BankFile, BankFormat } from './write-bank.ts';

export type WrittenFile = Omit<BankFile, 'bytes'> & { parts: Buffer[] };

/** With widths it is written as XLSX, and otherwise as CSV. */
export type Table = { rows: Cell[][] } & ({ widths: number[] } | { decimalComma: boolean });

/** The work that can hold a processor for seconds. Each loads its libraries when first needed. */
export const JOBS = {
  read: async ({ bytes, options }: { bytes: Buffer; options: ReadOptions }): Promise<Reading> =>
    (await import('./read-bank.ts')).readBank(bytes, options),
  write: async ({ format, ...bank }: Bank & { format: BankFormat }): Promise<WrittenFile> => {
    const { bytes, ...file } = await (await import('./write-bank.ts')).writeBank(bank, format);
    return { ...file, parts: partsOf(bytes) };
  },
  table: async ({ rows, ...layout }: Table): Promise<{ bytes: Buffer }> => {
    const { csvOf, xlsxOf } = await import('./sheets/write-cells.ts');
    return {
      bytes: 'widths' in layout ? await xlsxOf(rows, layout.widths) : Buffer.from(csvOf(rows, layout)),
    };
  },
};

export type Jobs = typeof JOBS;

export type JobReply = Parcel | { error: Error; isUnreadable: boolean };
