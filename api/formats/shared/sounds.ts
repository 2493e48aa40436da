// Several questions often share one long sound. So a file embeds it once, with a name, and the others give that name.
import { dataOf } from './data-uri.ts';
import type { BankQuestion, BankSound } from './reading.ts';

const nameIn = (source: string): string | undefined =>
  /^data:[^,;]{0,99};name=([^,;]{1,99})/i.exec(source)?.[1];

/** Gives the sound, or else the name of what the question lacks. */
export type SoundReader = (
  source: string,
  transcript: string,
) => Pick<BankQuestion, 'sound' | 'missingMedia'>;

/** Given every source in the file, since sorting a sheet can put a name above its sound. */
export function soundReader(sources: string[]): SoundReader {
  const named = new Map(sources.map((source) => [nameIn(source), source]));
  const decoded = new Map<string, Buffer | undefined>();
  return (source, transcript) => {
    if (!source) return {};
    const data = source.startsWith('data:') ? source : (named.get(source) ?? '');
    const bytes = decoded.get(data) ?? dataOf(data);
    decoded.set(data, bytes);
    return bytes?.length ? { sound: { bytes, transcript } } : { missingMedia: source };
  };
}

/** Gives the source to write for each sound of one file. */
export function soundWriter(): (sound: BankSound) => string {
  const names = new Map<Buffer, string>();
  return ({ bytes, mimeType = 'application/octet-stream' }) => {
    const known = names.get(bytes);
    if (known) return known;
    const name = `sound-${names.size + 1}`;
    names.set(bytes, name);
    return `data:${mimeType};name=${name};base64,${bytes.toString('base64')}`;
  };
}
