import { dirname, resolve } from 'node:path';

/** The file that `name` means when written in `file`, with either kind of slash. */
export const pathBeside = (file: string, name: string): string =>
  resolve(dirname(file), name.replaceAll('\\', '/'));
