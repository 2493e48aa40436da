import { translations } from '../translations.ts';

const FORMATS = { XLSX: 'Excel (XLSX)', CSV: 'CSV', JSON: 'JSON', MOODLE_XML: 'Moodle XML', GIFT: 'GIFT' };

export const EXPORT_TEXT = translations({
  en: {
    format: 'Format',
    formats: { ...FORMATS, PHRASES: 'Phrases (frases_<level>.txt)' },
    parts: { QUESTIONS: 'Questions', PHRASES: 'Phrases' },
    holds: {
      ALL: 'Keeps every field, image and sound, and can be imported again.',
      QUESTIONS:
        'Questions for Moodle, without their damage. Moodle forgives less in a typed answer, and gives part marks in a multiple choice.',
      PHRASES: 'Phrases only, one a line, without images. Choose a language and a level.',
    },
    download: 'Download',
    saved: (file: string, count: number) => `${file} holds ${count} ${count === 1 ? 'entry' : 'entries'}.`,
    leftOut: (count: number) => `Left out, because this format cannot hold them: ${count}.`,
    checking: 'Checking what this format can hold…',
    verdict: (leftOut: number, changed: number) =>
      leftOut + changed === 0
        ? 'This format leaves no question out, and changes none.'
        : `Questions left out: ${leftOut}. Exported with a warning: ${changed}.`,
    leftOutTitle: 'Left out',
    changedTitle: 'Exported, with a warning',
    questions: (count: number) => `${count} ${count === 1 ? 'question' : 'questions'}`,
    question: 'Question',
    templates: 'Starting from scratch? Fill in a template and import it.',
    template: (format: string) => `${format} template`,
  },
  ca: {
    format: 'Format',
    formats: { ...FORMATS, PHRASES: 'Frases (frases_<nivell>.txt)' },
    parts: { QUESTIONS: 'Preguntes', PHRASES: 'Frases' },
    holds: {
      ALL: 'Conserva tots els camps, les imatges i els sons, i es pot tornar a importar.',
      QUESTIONS:
        'Preguntes per a Moodle, sense el dany. Moodle és més estricte amb les respostes escrites, i dona punts parcials en una tria múltiple.',
      PHRASES: 'Només frases, una per línia, sense imatges. Tria una llengua i un nivell.',
    },
    download: 'Baixar',
    saved: (file, count) => `${file} conté ${count} ${count === 1 ? 'entrada' : 'entrades'}.`,
    leftOut: (count) => `Han quedat fora, perquè aquest format no les admet: ${count}.`,
    checking: 'Comprovant què admet aquest format…',
    verdict: (leftOut, changed) =>
      leftOut + changed === 0
        ? 'Aquest format no deixa fora cap pregunta, ni en canvia cap.'
        : `Preguntes que queden fora: ${leftOut}. Exportades amb un avís: ${changed}.`,
    leftOutTitle: 'Queden fora',
    changedTitle: 'S’exporten, amb un avís',
    questions: (count) => `${count} ${count === 1 ? 'pregunta' : 'preguntes'}`,
    question: 'Pregunta',
    templates: 'Comences de zero? Omple una plantilla i importa-la.',
    template: (format) => `Plantilla ${format}`,
  },
  es: {
    format: 'Formato',
    formats: { ...FORMATS, PHRASES: 'Frases (frases_<nivel>.txt)' },
    parts: { QUESTIONS: 'Preguntas', PHRASES: 'Frases' },
    holds: {
      ALL: 'Conserva todos los campos, las imágenes y los sonidos, y se puede volver a importar.',
      QUESTIONS:
        'Preguntas para Moodle, sin su daño. Moodle es más estricto con las respuestas escritas, y da puntos parciales en una elección múltiple.',
      PHRASES: 'Solo frases, una por línea, sin imágenes. Elige un idioma y un nivel.',
    },
    download: 'Descargar',
    saved: (file, count) => `${file} contiene ${count} ${count === 1 ? 'entrada' : 'entradas'}.`,
    leftOut: (count) => `Han quedado fuera, porque este formato no las admite: ${count}.`,
    checking: 'Comprobando qué admite este formato…',
    verdict: (leftOut, changed) =>
      leftOut + changed === 0
        ? 'Este formato no deja fuera ninguna pregunta, ni cambia ninguna.'
        : `Preguntas que quedan fuera: ${leftOut}. Exportadas con un aviso: ${changed}.`,
    leftOutTitle: 'Quedan fuera',
    changedTitle: 'Se exportan, con un aviso',
    questions: (count) => `${count} ${count === 1 ? 'pregunta' : 'preguntas'}`,
    question: 'Pregunta',
    templates: '¿Empiezas de cero? Rellena una plantilla e impórtala.',
    template: (format) => `Plantilla ${format}`,
  },
});
