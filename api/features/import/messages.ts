import type { ReadOptions } from '../../formats/shared/reading.ts';

export type ImageFault = 'IMAGE_UNREADABLE' | 'IMAGE_BLANK' | 'IMAGE_FONT_MISSING';

interface Messages {
  unnamedSubject: string;
  imageFaults: Record<ImageFault, string>;
  questionWithoutImage: string;
  phraseWithoutImage: string;
  optionWithoutImage: string;
}

export const MESSAGES: Record<ReadOptions['reasonsIn'], Messages> = {
  en: {
    unnamedSubject: 'Imported',
    imageFaults: {
      IMAGE_UNREADABLE: 'Its image is damaged, too large, or not a PNG, JPEG, WebP, GIF or SVG.',
      IMAGE_BLANK: 'Its SVG image comes out blank: save it as a PNG.',
      IMAGE_FONT_MISSING: 'The server has no font for some of the text in its SVG image: save it as a PNG.',
    },
    questionWithoutImage: 'The question is a draft until you give it one.',
    optionWithoutImage: 'It is the picture of an option.',
    phraseWithoutImage: 'The phrase comes in without it.',
  },
  ca: {
    unnamedSubject: 'Importades',
    imageFaults: {
      IMAGE_UNREADABLE: 'La imatge està malmesa, és massa gran o no és PNG, JPEG, WebP, GIF ni SVG.',
      IMAGE_BLANK: 'La imatge SVG surt en blanc: desa-la com a PNG.',
      IMAGE_FONT_MISSING:
        'El servidor no té cap tipus de lletra per a part del text de la imatge SVG: desa-la com a PNG.',
    },
    questionWithoutImage: 'La pregunta queda com a esborrany fins que en tingui una.',
    optionWithoutImage: 'És la imatge d’una opció.',
    phraseWithoutImage: 'La frase s’importa sense imatge.',
  },
  es: {
    unnamedSubject: 'Importadas',
    imageFaults: {
      IMAGE_UNREADABLE: 'La imagen está dañada, es demasiado grande o no es PNG, JPEG, WebP, GIF ni SVG.',
      IMAGE_BLANK: 'La imagen SVG sale en blanco: guárdala como PNG.',
      IMAGE_FONT_MISSING:
        'El servidor no tiene ningún tipo de letra para parte del texto de la imagen SVG: guárdala como PNG.',
    },
    questionWithoutImage: 'La pregunta queda como borrador hasta que tenga una.',
    optionWithoutImage: 'Es la imagen de una opción.',
    phraseWithoutImage: 'La frase se importa sin ella.',
  },
};
