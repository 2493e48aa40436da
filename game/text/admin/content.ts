import { translations } from '../translations.ts';

export const CONTENT_TEXT = translations({
  en: {
    level: 'Level',
    image: 'Image',
    chooseImage: 'Choose an image',
    removeImage: 'Remove the image',
    imageAlt: 'Description of the image',
    imageAltNote: 'It is read aloud to those who cannot see it.',
  },
  ca: {
    level: 'Nivell',
    image: 'Imatge',
    chooseImage: 'Triar una imatge',
    removeImage: 'Treure la imatge',
    imageAlt: 'Descripció de la imatge',
    imageAltNote: 'Es llegeix en veu alta a qui no la pot veure.',
  },
  es: {
    level: 'Nivel',
    image: 'Imagen',
    chooseImage: 'Elegir una imagen',
    removeImage: 'Quitar la imagen',
    imageAlt: 'Descripción de la imagen',
    imageAltNote: 'Se lee en voz alta a quien no puede verla.',
  },
});
