import { paced, partsOf, slicesOf, weightOfBytes, weightOfEntry } from '../slices.ts';

// A message between processes is copied in one go, which for a large bank would hold the server. So a job's input and
// its result travel as parcels: a file in parts, each picture or sound once, each list in slices, then the rest.

export type Parcel =
  { part: Buffer } | { media: Buffer[] } | { list: string; items: unknown[] } | { rest: object };

/** A copy in which every field named `bytes` has been swapped. */
function withBytes<From>(value: unknown, swap: (bytes: From) => unknown): unknown {
  if (typeof value !== 'object' || value === null || Buffer.isBuffer(value)) return value;
  if (Array.isArray(value)) return value.map((item) => withBytes(item, swap));
  const copy: Record<string, unknown> = { ...value };
  for (const name in copy)
    copy[name] = name === 'bytes' ? swap(copy[name] as From) : withBytes(copy[name], swap);
  return copy;
}

const weigh = (item: object): number =>
  Buffer.isBuffer(item) ? weightOfBytes(item.length) : weightOfEntry(item);

export async function* parcelsOf(whole: object): AsyncGenerator<Parcel> {
  const { bytes: file, ...others } = whole as { bytes?: Buffer };
  // An empty part first, so that an empty file arrives too.
  for await (const part of paced(file ? [Buffer.alloc(0), ...partsOf(file)] : [])) yield { part };
  const lists = Object.entries(whole).filter((field): field is [string, object[]] => Array.isArray(field[1]));
  const numbers = new Map<Buffer, number>();
  for (const [list, all] of lists)
    for await (const slice of slicesOf(all, weigh)) {
      const unsent: Buffer[] = [];
      const items = withBytes(slice, (bytes: Buffer) => {
        if (!numbers.has(bytes)) unsent.push(bytes);
        return numbers.get(bytes) ?? numbers.set(bytes, numbers.size).get(bytes);
      }) as unknown[];
      for await (const media of slicesOf(unsent, weigh)) yield { media };
      yield { list, items };
    }
  yield { rest: { ...others, ...Object.fromEntries(lists.map(([list]) => [list, []])) } };
}

/** Gives the function to call with each parcel. The last one makes it return the whole. */
export function unpacker(): (parcel: Parcel) => object | undefined {
  const parts: Buffer[] = [];
  const media: Buffer[] = [];
  const lists: Record<string, unknown[]> = {};
  return (parcel) => {
    if ('rest' in parcel)
      return { ...parcel.rest, ...lists, ...(parts.length > 0 && { bytes: Buffer.concat(parts) }) };
    if ('part' in parcel) parts.push(parcel.part);
    else if ('media' in parcel) media.push(...parcel.media);
    else
      (lists[parcel.list] ??= []).push(
        ...parcel.items.map((item) => withBytes(item, (at: number) => media[at])),
      );
    return undefined;
  };
}
