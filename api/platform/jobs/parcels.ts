import { paced, partsOf, slicesOf, weightOfBytes, weightOfEntry } from '../slices.ts';

// A message between processes is copied in one go, which for a large bank would hold the server. So a job's input and
// its result travel as parcels: a file in parts, each picture once, each list in slices, then the rest.

export type Parcel =
  { part: Buffer } | { pictures: Buffer[] } | { list: string; items: unknown[] } | { rest: object };

interface Pictured<Bytes> {
  image?: { bytes: Bytes } | null;
}

const withBytes = <From, To>(item: Pictured<From>, swap: (bytes: From) => To): object =>
  item.image ? { ...item, image: { ...item.image, bytes: swap(item.image.bytes) } } : item;

const weigh = (item: object): number =>
  Buffer.isBuffer(item) ? weightOfBytes(item.length) : weightOfEntry(item);

export async function* parcelsOf(whole: object): AsyncGenerator<Parcel> {
  const { bytes: file, ...others } = whole as { bytes?: Buffer };
  // An empty part first, so that an empty file arrives too.
  for await (const part of paced(file ? [Buffer.alloc(0), ...partsOf(file)] : [])) yield { part };
  const lists = Object.entries(whole).filter((field): field is [string, Pictured<Buffer>[]] =>
    Array.isArray(field[1]),
  );
  const distinct = new Set(lists.flatMap(([, items]) => items.flatMap(({ image }) => image?.bytes ?? [])));
  for await (const pictures of slicesOf(distinct, weigh)) yield { pictures };
  const numbers = new Map([...distinct].map((bytes, number) => [bytes, number]));
  for (const [list, all] of lists)
    for await (const slice of slicesOf(all, weigh))
      yield { list, items: slice.map((item) => withBytes(item, (bytes) => numbers.get(bytes))) };
  yield { rest: { ...others, ...Object.fromEntries(lists.map(([list]) => [list, []])) } };
}

/** Gives the function to call with each parcel. The last one makes it return the whole. */
export function unpacker(): (parcel: Parcel) => object | undefined {
  const parts: Buffer[] = [];
  const pictures: Buffer[] = [];
  const lists: Record<string, object[]> = {};
  return (parcel) => {
    if ('rest' in parcel)
      return { ...parcel.rest, ...lists, ...(parts.length > 0 && { bytes: Buffer.concat(parts) }) };
    if ('part' in parcel) parts.push(parcel.part);
    else if ('pictures' in parcel) pictures.push(...parcel.pictures);
    else
      (lists[parcel.list] ??= []).push(
        ...(parcel.items as Pictured<number>[]).map((item) => withBytes(item, (number) => pictures[number])),
      );
    return undefined;
  };
}
