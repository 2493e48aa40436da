import { lineFinder } from './lines.ts';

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
