import { megabytes, type Reason } from '../shared/reasons.ts';

export const DAMAGED_DOCUMENT: Reason = {
  ca: 'El document està malmès o incomplet. Torna’l a desar com a DOCX, o enganxa’n el text.',
  es: 'El documento está dañado o incompleto. Vuelve a guardarlo como DOCX, o pega su texto.',
  en: 'The document is damaged or incomplete. Save it again as DOCX, or paste its text.',
};

export const documentTooBig = (limit: number): Reason => ({
  ca: `Un cop descomprimit, el document passa del límit de ${megabytes(limit)}. Divideix-lo, o redueix-ne les imatges.`,
  es: `Una vez descomprimido, el documento pasa del límite de ${megabytes(limit)}. Divídelo, o reduce sus imágenes.`,
  en: `Once unpacked, the document is past the limit of ${megabytes(limit)}. Split it, or make its pictures smaller.`,
});

export const documentTooLong = (limit: number): Reason => ({
  ca: `El document passa del límit de ${limit.toLocaleString('ca')} elements de text i de format. Divideix-lo.`,
  es: `El documento pasa del límite de ${limit.toLocaleString('es')} elementos de texto y de formato. Divídelo.`,
  en: `The document is past the limit of ${limit.toLocaleString('en')} elements of text and formatting. Split it.`,
});

export const tooManyCharacters = (limit: number): Reason => ({
  ca: `El document passa del límit de ${limit.toLocaleString('ca')} caràcters. Divideix-lo.`,
  es: `El documento pasa del límite de ${limit.toLocaleString('es')} caracteres. Divídelo.`,
  en: `The document is past the limit of ${limit.toLocaleString('en')} characters. Split it.`,
});

export const tooManyRuns = (limit: number): Reason => ({
  ca: `El document passa del límit de ${limit.toLocaleString('ca')} trossos de text. Divideix-lo.`,
  es: `El documento pasa del límite de ${limit.toLocaleString('es')} trozos de texto. Divídelo.`,
  en: `The document is past the limit of ${limit.toLocaleString('en')} pieces of text. Split it.`,
});

export const NO_TEXT: Reason = {
  ca: 'El document no té text. Si és una pàgina escanejada, escriu o enganxa les preguntes.',
  es: 'El documento no tiene texto. Si es una página escaneada, escribe o pega las preguntas.',
  en: 'The document has no text. If it is a scanned page, type or paste its questions.',
};

export const PICTURE_BESIDE_OPTIONS: Reason = {
  ca: 'Hi ha una imatge al costat de les opcions o a sota, i es pren com la d’aquesta pregunta. Comprova que no sigui de la següent.',
  es: 'Hay una imagen junto a las opciones o debajo, y se toma como la de esta pregunta. Comprueba que no sea de la siguiente.',
  en: 'An image stands beside or under the options, and is taken as this question’s. Check that it is not the next one’s.',
};

/** What a document can hold and a question cannot. */
export const LOSSES = {
  EQUATION: { ca: 'equació', es: 'ecuación', en: 'equation' },
  DRAWING: { ca: 'dibuix o gràfic', es: 'dibujo o gráfico', en: 'drawing or chart' },
  OBJECT: { ca: 'objecte inserit', es: 'objeto insertado', en: 'embedded object' },
  SYMBOL: { ca: 'símbol', es: 'símbolo', en: 'symbol' },
  NOTE: { ca: 'nota al peu', es: 'nota al pie', en: 'footnote' },
  RECORDING: { ca: 'so o vídeo', es: 'sonido o vídeo', en: 'sound or video' },
} satisfies Record<string, Reason>;

export type Loss = keyof typeof LOSSES;
