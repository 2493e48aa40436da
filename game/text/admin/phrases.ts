import { translations } from '../translations.ts';

export const PHRASES_TEXT = translations({
  en: {
    phrase: 'Phrase',
    phrases: 'Phrases',
    count: (count: number) => (count === 1 ? '1 phrase' : `${count} phrases`),
    tasks: { list: 'List phrases', add: 'Add phrase', delete: 'Delete phrase', image: 'Add image' },
    editPhrase: 'Edit phrase',
    untypeable: (characters: string) =>
      `A keyboard for this language cannot type: ${characters}. Write them in words, or remove them.`,
    choose: 'Choose',
    chooseToDelete: 'Choose the phrase to delete.',
    chooseToIllustrate: 'Choose the phrase that gets the image.',
    sureToDelete: 'Delete this phrase for good?',
  },
  ca: {
    phrase: 'Frase',
    phrases: 'Frases',
    count: (count) => (count === 1 ? '1 frase' : `${count} frases`),
    tasks: { list: 'Llistar frases', add: 'Afegir frase', delete: 'Eliminar frase', image: 'Afegir imatge' },
    untypeable: (characters) =>
      `Un teclat d’aquesta llengua no pot escriure: ${characters}. Escriu-ho amb paraules, o treu-ho.`,
    editPhrase: 'Editar frase',
    choose: 'Triar',
    chooseToDelete: 'Tria la frase que vols eliminar.',
    chooseToIllustrate: 'Tria la frase on vols afegir la imatge.',
    sureToDelete: 'Vols eliminar aquesta frase per sempre?',
  },
  es: {
    phrase: 'Frase',
    phrases: 'Frases',
    count: (count) => (count === 1 ? '1 frase' : `${count} frases`),
    tasks: { list: 'Listar frases', add: 'Añadir frase', delete: 'Eliminar frase', image: 'Añadir imagen' },
    untypeable: (characters) =>
      `Un teclado de este idioma no puede escribir: ${characters}. Escríbelo con palabras, o quítalo.`,
    editPhrase: 'Editar frase',
    choose: 'Elegir',
    chooseToDelete: 'Elige la frase que quieres eliminar.',
    chooseToIllustrate: 'Elige la frase a la que quieres añadir la imagen.',
    sureToDelete: '¿Quieres eliminar esta frase para siempre?',
  },
});
