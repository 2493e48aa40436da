import { MAX_PHRASE_LENGTH } from '../../../rules/content/limits.ts';
import { type PhraseFault, phraseFault, untypeableList } from '../../../rules/content/phrase.ts';
import { excerpt } from '../../../rules/questions/remarks.ts';
import { MAX_ENTRIES, MAX_IMAGE_BYTES, UnreadableFile, type ReadOptions } from './reading.ts';

export { doubledOption, excerpt, readAsDecimal, readAsThousands } from '../../../rules/questions/remarks.ts';

/** What went wrong and what to do about it, in a teacher's words. */
export type Reason = Record<ReadOptions['reasonsIn'], string>;

export type Warn = (reason: Reason) => void;

/** Thrown while reading one entry: the collector lists it as skipped and goes on. */
export class BadEntry extends Error {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(reason.en);
    this.reason = reason;
  }
}

export const unreadable = (reason: Reason, { reasonsIn }: ReadOptions): UnreadableFile =>
  new UnreadableFile(reason[reasonsIn]);

export const megabytes = (bytes: number): string => `${bytes / 1024 / 1024} MB`;

export const TOO_MANY_ENTRIES: Reason = {
  ca: `El fitxer passa del límit de ${MAX_ENTRIES.toLocaleString('ca')} entrades. Divideix-lo.`,
  es: `El archivo pasa del límite de ${MAX_ENTRIES.toLocaleString('es')} entradas. Divídelo.`,
  en: `The file is past the limit of ${MAX_ENTRIES.toLocaleString('en')} entries. Split it.`,
};

const PHRASE_REASONS: Record<Exclude<PhraseFault, 'PHRASE_UNTYPEABLE'>, Reason> = {
  TEXT_EMPTY: {
    ca: 'La frase no té text.',
    es: 'La frase no tiene texto.',
    en: 'The phrase has no text.',
  },
  PHRASE_TOO_LONG: {
    ca: `La frase passa de ${MAX_PHRASE_LENGTH} caràcters. Divideix-la.`,
    es: `La frase pasa de ${MAX_PHRASE_LENGTH} caracteres. Divídela.`,
    en: `The phrase is longer than ${MAX_PHRASE_LENGTH} characters. Split it.`,
  },
};

/** Why a tidy phrase is skipped, if it is. */
export function phraseRefusal(text: string, language?: string): Reason | null {
  const fault = phraseFault(text, language);
  if (fault !== 'PHRASE_UNTYPEABLE') return fault && PHRASE_REASONS[fault];
  const characters = untypeableList(text, language);
  return {
    ca: `Un teclat de la llengua de la frase no pot escriure: ${characters}. Escriu-ho amb paraules, o treu-ho.`,
    es: `Un teclado del idioma de la frase no puede escribir: ${characters}. Escríbelo con palabras, o quítalo.`,
    en: `A keyboard for the phrase’s language cannot type: ${characters}. Write them in words, or remove them.`,
  };
}

export const keysOnScreen = (characters: string): Reason => ({
  ca: `Un teclat de la llengua de la frase no pot escriure: ${characters}. Els alumnes en tindran tecles a la pantalla.`,
  es: `Un teclado del idioma de la frase no puede escribir: ${characters}. Los alumnos tendrán esas teclas en pantalla.`,
  en: `A keyboard for the phrase’s language cannot type: ${characters}. Pupils get on-screen keys for them.`,
});

export const IMAGE_TOO_BIG: Reason = {
  ca: `La imatge passa del límit de ${megabytes(MAX_IMAGE_BYTES)}. Fes-la més petita.`,
  es: `La imagen pasa del límite de ${megabytes(MAX_IMAGE_BYTES)}. Hazla más pequeña.`,
  en: `The image is past the limit of ${megabytes(MAX_IMAGE_BYTES)}. Make it smaller.`,
};

export const IMAGE_IN_OPTION: Reason = {
  ca: 'Té respostes que són imatges, i només ho poden ser les opcions d’una pregunta de triar. Escriu-les amb paraules.',
  es: 'Tiene respuestas que son imágenes, y solo pueden serlo las opciones de una pregunta de elegir. Escríbelas con palabras.',
  en: 'Some of its answers are images, which only the options of a choice can be. Put them in words.',
};

export const UNDESCRIBED_PICTURE: Reason = {
  ca: 'Hi ha una imatge sense opció. Cada opció amb imatge necessita un text que la descrigui.',
  es: 'Hay una imagen sin opción. Cada opción con imagen necesita un texto que la describa.',
  en: 'A picture has no option. Each option with a picture needs a text that describes it.',
};

export const optionWithout = (image: string): Reason => ({
  ca: `La imatge «${excerpt(image)}» d’una opció no és dins el fitxer.`,
  es: `La imagen «${excerpt(image)}» de una opción no está dentro del archivo.`,
  en: `The picture “${excerpt(image)}” of an option is not inside the file.`,
});

export const draftWithout = (image: string): Reason => ({
  ca: `La imatge «${excerpt(image)}» no és dins el fitxer. La pregunta queda com a esborrany fins que la hi afegeixis.`,
  es: `La imagen «${excerpt(image)}» no está dentro del archivo. La pregunta queda como borrador hasta que se la añadas.`,
  en: `The image “${excerpt(image)}” is not inside the file. The question is a draft until you add it.`,
});

export const draftWithoutMedia = (name: string): Reason => ({
  ca: `La pregunta necessita «${excerpt(name)}», que no es pot importar. Queda com a esborrany fins que la revisis.`,
  es: `La pregunta necesita «${excerpt(name)}», que no se puede importar. Queda como borrador hasta que la revises.`,
  en: `The question needs “${excerpt(name)}”, which cannot be imported. It is a draft until you mend it.`,
});
