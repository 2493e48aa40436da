// Files that teachers have their questions in, and that are not read: each is told what it is, and what to do.
import type { Reason } from './shared/reasons.ts';

const toSaveAsDocx = (kind: string): Reason => ({
  ca: `És un document ${kind}. Desa’l com a DOCX, o copia’n el text i enganxa’l.`,
  es: `Es un documento ${kind}. Guárdalo como DOCX, o copia su texto y pégalo.`,
  en: `This is a document in ${kind} format. Save it as DOCX, or copy its text and paste it.`,
});

const PDF: Reason = {
  ca: 'És un PDF. Copia’n el text i enganxa’l, o fes servir el document DOCX d’on va sortir.',
  es: 'Es un PDF. Copia su texto y pégalo, o usa el documento DOCX del que salió.',
  en: 'This is a PDF. Copy its text and paste it, or use the DOCX document that it was made from.',
};

const LOCKED: Reason = {
  ca: 'El fitxer té contrasenya. Obre’l i desa’n una còpia sense contrasenya.',
  es: 'El archivo tiene contraseña. Ábrelo y guarda una copia sin contraseña.',
  en: 'The file has a password. Open it, and save a copy with no password.',
};

const OLD_OFFICE: Reason = {
  ca: 'És un fitxer d’Office antic (.xls). Desa’l com a XLSX o CSV.',
  es: 'Es un archivo de Office antiguo (.xls). Guárdalo como XLSX o CSV.',
  en: 'This is an old Office file (.xls). Save it as XLSX or CSV.',
};

const START_LENGTH = 100;

/** Office's old container, which also wraps any file with a password, names what it holds in UTF-16. */
function officeRefusal(bytes: Buffer): Reason {
  const holds = (stream: string): boolean => bytes.includes(stream, 0, 'utf16le');
  if (holds('EncryptedPackage')) return LOCKED;
  return holds('WordDocument') ? toSaveAsDocx('Word 97-2003 (.doc)') : OLD_OFFICE;
}

export function refusalOf(bytes: Buffer): Reason | null {
  const start = bytes.toString('latin1', 0, START_LENGTH);
  if (start.startsWith('\xd0\xcf\x11\xe0')) return officeRefusal(bytes);
  if (/^\s*%PDF-/.test(start)) return PDF;
  if (start.startsWith('{\\rtf')) return toSaveAsDocx('RTF');
  if (!start.startsWith('PK\x03\x04')) return null;
  return start.includes('opendocument.text') ? toSaveAsDocx('OpenDocument (.odt)') : null;
}
