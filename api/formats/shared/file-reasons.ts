import { MAX_FILE_BYTES } from './reading.ts';
import { megabytes, type Reason } from './reasons.ts';

export const FILE_TOO_BIG: Reason = {
  ca: `El fitxer passa del límit de ${megabytes(MAX_FILE_BYTES)}. Divideix-lo.`,
  es: `El archivo pasa del límite de ${megabytes(MAX_FILE_BYTES)}. Divídelo.`,
  en: `The file is past the limit of ${megabytes(MAX_FILE_BYTES)}. Split it.`,
};

export const EMPTY_FILE: Reason = {
  ca: 'El fitxer és buit.',
  es: 'El archivo está vacío.',
  en: 'The file is empty.',
};

export const UNKNOWN_FORMAT: Reason = {
  ca: 'No es reconeix el format. Es poden importar DOCX, CSV, XLSX, GIFT, Aiken, Moodle XML, el JSON del joc o d’Open Trivia DB i fitxers de frases.',
  es: 'No se reconoce el formato. Se pueden importar DOCX, CSV, XLSX, GIFT, Aiken, Moodle XML, el JSON del juego o de Open Trivia DB y archivos de frases.',
  en: 'The format is not recognised. DOCX, CSV, XLSX, GIFT, Aiken, Moodle XML, the game’s or Open Trivia DB’s JSON and phrase files can be imported.',
};

export const brokenJson = (line: number | null): Reason => ({
  ca: `El JSON està tallat o mal escrit${line ? ` a la línia ${line}` : ''}. Revisa’n les comes, les cometes i les claus.`,
  es: `El JSON está cortado o mal escrito${line ? ` en la línea ${line}` : ''}. Revisa sus comas, comillas y llaves.`,
  en: `The JSON is cut short or malformed${line ? ` at line ${line}` : ''}. Check its commas, quotes and brackets.`,
});
