import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { at } from '../project.js';
import { filesIn } from './files.js';

const TEXT = /\.(html|js|css|json|svg|txt|webmanifest)$/;
// The top quality, 11, takes seconds on Phaser alone.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** Writes the .gz and .br copies that the server sends in place of a text file. @param {string} folder */
export async function compress(folder) {
  const files = filesIn(folder).filter((file) => TEXT.test(file));
  await Promise.all(
    files.map(at).map(async (file) => {
      const text = await readFile(file);
      await writeFile(`${file}.gz`, await promisify(gzip)(text, { level: 9 }));
      await writeFile(`${file}.br`, await promisify(brotliCompress)(text, BROTLI));
    }),
  );
}
