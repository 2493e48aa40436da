import { translations } from './translations.ts';

export const READING_TEXT = translations({
  en: {
    textSize: 'Text size',
    readAloud: 'Read questions aloud',
    readings: { ON_REQUEST: 'When I ask', ALWAYS: 'Always' },
    noVoice: 'This device has no voice for this language.',
    read: 'Read aloud',
    stop: 'Stop reading',
  },
  ca: {
    textSize: 'Mida del text',
    readAloud: 'Preguntes en veu alta',
    readings: { ON_REQUEST: 'Quan ho demani', ALWAYS: 'Sempre' },
    noVoice: 'Aquest dispositiu no té cap veu en aquesta llengua.',
    read: 'Llegeix en veu alta',
    stop: 'Atura la lectura',
  },
  es: {
    textSize: 'Tamaño del texto',
    readAloud: 'Preguntas en voz alta',
    readings: { ON_REQUEST: 'Cuando lo pida', ALWAYS: 'Siempre' },
    noVoice: 'Este dispositivo no tiene ninguna voz en este idioma.',
    read: 'Leer en voz alta',
    stop: 'Detener la lectura',
  },
});
