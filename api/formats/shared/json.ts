import { brokenJson } from './file-reasons.ts';
import { lineFinder } from './lines.ts';
import type { ReadOptions } from './reading.ts';
import { unreadable } from './reasons.ts';

export const looksLikeJson = (text: string): boolean => /^\s*(\{\s*["}]|\[\s*[{["\]])/.test(text);

export function parseJson(text: string, options: ReadOptions): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    throw unreadable(brokenJson(position ? lineFinder(text)(Number(position)) : null), options);
  }
}

/** The line of each item of a list in valid JSON: the outer list, or the one under an outer key. */
export function* itemLines(json: string, key: string | null): Generator<number, undefined> {
  const lineAt = lineFinder(json);
  const listDepth = key === null ? 1 : 2;
  let depth = 0;
  let isInList = key === null;
  let previous = '';
  for (const { 0: token, index } of json.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[\w.+-]+|\S/g)) {
    if (key !== null && depth === 1 && token === ':') isInList = previous === JSON.stringify(key);
    if (isInList && depth === listDepth && (previous === '[' || previous === ',')) yield lineAt(index);
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    previous = token;
  }
}
