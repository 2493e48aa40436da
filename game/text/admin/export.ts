import { translations } from '../translations.ts';

const FORMATS = { XLSX: 'Excel (XLSX)', CSV: 'CSV', JSON: 'JSON', MOODLE_XML: 'Moodle XML', GIFT: 'GIFT' };

export const EXPORT_TEXT = translations({
  en: {
    format: 'Format',
    formats: { ...FORMATS, PHRASES: 'Phrases (frases_<level>.txt)' },
    parts: { QUESTIONS: 'Questions', PHRASES: 'Phrases' },
    holds: {
      ALL: 'Keeps every field, image and sound, and can be imported again.',
      QUESTIONS: 'Only the simpler kinds of question, for Moodle.',
      PHRASES: 'Phrases only, one a line, without images. Choose a language and a level.',
    },
    download: 'Download',
    saved: (file: string, count: number) => `${file} holds ${count} ${count === 1 ? 'entry' : 'entries'}.`,
    leftOut: (count: number) => `Left out, because this format cannot hold them: ${count}.`,
    templates: 'Starting from scratch? Fill in a template and import it.',
    template: (format: string) => `${format} template`,
  },
  ca: {
    format: 'Format',
    formats: { ...FORMATS, PHRASES: 'Frases (frases_<nivell>.txt)' },
    parts: { QUESTIONS: 'Preguntes', PHRASES: 'Frases' },
    holds: {
      ALL: 'Conserva tots els camps, les imatges i els sons, i es pot tornar a importar.',
      QUESTIONS: 'Només els tipus de pregunta més senzills, per a Moodle.',
      PHRASES: 'Només frases, una per línia, sense imatges. Tria una llengua i un nivell.',
    },
    download: 'Baixar',
    saved: (file, count) => `${file} conté ${count} ${count === 1 ? 'entrada' : 'entrades'}.`,
    leftOut: (count) => `Han quedat fora, perquè aquest format no les admet: ${count}.`,
    templates: 'Comences de zero? Omple una plantilla i importa-la.',
    template: (format) => `Plantilla ${format}`,
  },
  es: {
    format: 'Formato',
    formats: { ...FORMATS, PHRASES: 'Frases (frases_<nivel>.txt)' },
    parts: { QUESTIONS: 'Preguntas', PHRASES: 'Frases' },
    holds: {
      ALL: 'Conserva todos los campos, las imágenes y los sonidos, y se puede volver a importar.',
      QUESTIONS: 'Solo los tipos de pregunta más sencillos, para Moodle.',
      PHRASES: 'Solo frases, una por línea, sin imágenes. Elige un idioma y un nivel.',
    },
    download: 'Descargar',
    saved: (file, count) => `${file} contiene ${count} ${count === 1 ? 'entrada' : 'entradas'}.`,
    leftOut: (count) => `Han quedado fuera, porque este formato no las admite: ${count}.`,
    templates: '¿Empiezas de cero? Rellena una plantilla e impórtala.',
    template: (format) => `Plantilla ${format}`,
  },
});
