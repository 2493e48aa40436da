import type { Bank } from './reading.ts';
import { writeOwnJson } from './sheets/own-json.ts';
import { writeCsv, writeXlsx } from './sheets/own-sheet.ts';
import { XLSX_TYPE } from './sheets/write-cells.ts';
import { writeGift } from './text/write-gift.ts';
import { writeMoodleXml } from './text/write-moodle-xml.ts';
import { writePhrases } from './text/write-phrases.ts';
import type { WrittenText } from './text/writing.ts';

export { templateBank } from './sheets/template.ts';

export type BankFormat = 'CSV' | 'XLSX' | 'JSON' | 'GIFT' | 'MOODLE_XML' | 'PHRASES';

export interface BankFile {
  fileName: string;
  mimeType: string;
  bytes: Buffer;
  /** How many entries the format cannot hold. */
  leftOut: number;
}

const LEVEL_NAMES = { EASY: 'facil', MEDIUM: 'mitja', HARD: 'dificil' };

/** The name is all that tells the level of a file of phrases, so it names one only when they share it. */
function phraseFileName({ phrases }: Bank): string {
  const [level, ...others] = new Set(phrases.map((phrase) => phrase.level));
  return level && others.length === 0 ? `frases_${LEVEL_NAMES[level]}.txt` : 'frases.txt';
}

const textFile = (fileName: string, mimeType: string, { text, leftOut }: WrittenText): BankFile => ({
  fileName,
  mimeType,
  bytes: Buffer.from(text),
  leftOut,
});

export async function writeBank(bank: Bank, format: BankFormat): Promise<BankFile> {
  switch (format) {
    case 'CSV':
      return textFile('speed-mages.csv', 'text/csv', { text: writeCsv(bank), leftOut: 0 });
    case 'XLSX':
      return {
        fileName: 'speed-mages.xlsx',
        mimeType: XLSX_TYPE,
        bytes: await writeXlsx(bank),
        leftOut: 0,
      };
    case 'JSON':
      return textFile('speed-mages.json', 'application/json', { text: writeOwnJson(bank), leftOut: 0 });
    case 'GIFT':
      return textFile('speed-mages.gift.txt', 'text/plain', writeGift(bank));
    case 'MOODLE_XML':
      return textFile('speed-mages.xml', 'application/xml', writeMoodleXml(bank));
    case 'PHRASES':
      return textFile(phraseFileName(bank), 'text/plain', writePhrases(bank));
  }
}
