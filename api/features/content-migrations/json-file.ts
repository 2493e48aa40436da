import { readFile } from 'node:fs/promises';
import { decodeText } from '../../formats/decode.ts';

function hasStrayToken(source: string): boolean {
  try {
    JSON.parse(source);
    return false;
  } catch (error) {
    return (error as Error).message.startsWith('Unexpected token');
  }
}

/** Node gives an offset for some faults. For a stray token it gives none, so that is found by halving. */
function offsetOfFault(source: string, message: string): number {
  const stated = / at position (\d+)/.exec(message)?.[1];
  if (stated) return Number(stated);
  let [clean, faulty] = [0, source.length];
  while (faulty - clean > 1) {
    const middle = Math.floor((clean + faulty) / 2);
    if (hasStrayToken(source.slice(0, middle))) faulty = middle;
    else clean = middle;
  }
  return clean;
}

/** Reads JSON that a person wrote, and names the line of any mistake. */
export async function readJsonFile(file: string): Promise<unknown> {
  const source = decodeText(await readFile(file));
  if (source.trim() === '') throw new Error('The file is empty.');
  try {
    return JSON.parse(source);
  } catch (error) {
    const { message } = error as Error;
    const line = source.slice(0, offsetOfFault(source, message)).split('\n').length;
    const fault = message.replace(/( in JSON)? at position .*|, (\.\.\.)?".*/s, '');
    throw new Error(`Line ${line} is not valid JSON: ${fault}.`, { cause: error });
  }
}
