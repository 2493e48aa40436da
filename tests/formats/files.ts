import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/node';

export const csv = (...lines) => lines.join('\n');
export const workbook = (sheets) =>
  writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
export const xlsx = (...data) => workbook({ Sheet1: data });

/** A workbook with one of its parts changed. */
export function edited(file, path, edit) {
  const parts = unzipSync(file);
  return Buffer.from(zipSync({ ...parts, [path]: strToU8(edit(strFromU8(parts[path]))) }));
}

// The parts of Moodle XML.
export const quiz = (...questions: string[]): string =>
  `<?xml version="1.0"?>\n<quiz>\n${questions.join('\n')}\n</quiz>`;
export const answer = (fraction: number, text: string, rest = ''): string =>
  `<answer fraction="${fraction}"><text>${text}</text>${rest}</answer>`;
export const question = (type: string, html: string, rest = '', files = ''): string =>
  `<question type="${type}"><questiontext format="html"><text><![CDATA[${html}]]></text>${files}</questiontext>${rest}</question>`;
export const embedded = (name: string, bytes: Buffer): string =>
  `<file name="${name}" path="/" encoding="base64">${bytes.toString('base64')}</file>`;
export const YES_NO = answer(100, 'yes') + answer(-33.3, 'no');
export const PICTURE = Buffer.from('GIF89a picture');
