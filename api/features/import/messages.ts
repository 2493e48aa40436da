import type { ReadOptions } from './reading.ts';

interface Messages {
  unnamedSubject: string;
  badQuestionImage: string;
  badPhraseImage: string;
}

export const MESSAGES: Record<ReadOptions['reasonsIn'], Messages> = {
  en: {
    unnamedSubject: 'Imported',
    badQuestionImage:
      'Its image is damaged, too large, or not a PNG, JPEG, WebP, GIF or SVG. The question is a draft until you give it one.',
    badPhraseImage:
      'Its image is damaged, too large, or not a PNG, JPEG, WebP, GIF or SVG. The phrase comes in without it.',
  },
  ca: {
    unnamedSubject: 'Importades',
    badQuestionImage:
      'La imatge està malmesa, és massa gran o no és PNG, JPEG, WebP, GIF ni SVG. La pregunta queda com a esborrany fins que en tingui una.',
    badPhraseImage:
      'La imatge està malmesa, és massa gran o no és PNG, JPEG, WebP, GIF ni SVG. La frase s’importa sense imatge.',
  },
  es: {
    unnamedSubject: 'Importadas',
    badQuestionImage:
      'La imagen está dañada, es demasiado grande o no es PNG, JPEG, WebP, GIF ni SVG. La pregunta queda como borrador hasta que tenga una.',
    badPhraseImage:
      'La imagen está dañada, es demasiado grande o no es PNG, JPEG, WebP, GIF ni SVG. La frase se importa sin ella.',
  },
};
