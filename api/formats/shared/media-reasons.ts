import type { Reason } from './reasons.ts';

export const ONE_PICTURE: Reason = {
  ca: 'Hi cap una imatge a l’enunciat, i una a cada opció d’una pregunta de triar. Ajunta-les en una de sola.',
  es: 'Cabe una imagen en el enunciado, y una en cada opción de una pregunta de elegir. Júntalas en una sola.',
  en: 'There is room for one image in the text, and one in each option of a choice. Join them into one.',
};

export const PICTURES_NUMBERED: Reason = {
  ca: 'Les imatges de les opcions no tenen una descripció pròpia, i es numeren. Descriu-les per a qui no les pot veure.',
  es: 'Las imágenes de las opciones no tienen una descripción propia, y se numeran. Descríbelas para quien no puede verlas.',
  en: 'The options’ images have no description of their own, and are numbered. Describe them for pupils who cannot see them.',
};

export const EXPLANATION_WITHOUT_MEDIA: Reason = {
  ca: 'De l’explicació només se’n conserva el text, sense imatges, sons ni vídeos.',
  es: 'De la explicación solo se conserva el texto, sin imágenes, sonidos ni vídeos.',
  en: 'Only the text of the explanation is kept, with no images, sounds or videos.',
};

export const NO_TRANSCRIPT: Reason = {
  ca: 'El so no porta transcripció. Escriu-la a l’editor per a qui no el pot sentir.',
  es: 'El sonido no trae transcripción. Escríbela en el editor para quien no puede oírlo.',
  en: 'The sound comes with no transcript. Write one in the editor for pupils who cannot hear it.',
};
