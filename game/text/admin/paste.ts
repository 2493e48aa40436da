import { translations } from '../translations.ts';

export const PASTE_TEXT = translations({
  en: {
    title: 'Paste or type',
    box: 'Your test or word list',
    placeholder: 'Paste it here from Word, Google Docs or anywhere, or type it. You can also drop a file.',
    startAgain: 'Start again',
    whatToPaste: 'What you can paste',
    tryIt: 'Try it',
    examples: [
      {
        title: 'A test with its answers',
        about: 'Mark the right option with a sign or in bold, or put a key at the end.',
        example: '1. Which planet is the largest?\na) Mars\nb) Jupiter *\nc) Venus',
      },
      {
        title: 'A test with no answers',
        about: 'Then click the right option of each question.',
        example: '1. Which of these is a mammal?\na) Shark\nb) Penguin\nc) Whale',
      },
      {
        title: 'Short answers',
        about: 'Pupils type the word or the number.',
        example: '1. What is 7 × 8?  56\n2. What is half of 1/2?  1/4\n3. What is the capital of Peru?  Lima',
      },
      {
        title: 'A word list',
        about: 'Two columns, also from a spreadsheet, Quizlet or Anki.',
        example: 'English - French\nhouse - maison\ndog - chien\nbook - livre\nwater - eau',
      },
    ],
    untitled: { QUESTIONS: 'Questions', WORD_LIST: 'Words', PHRASES: 'Phrases' },
    otherFormats: {
      GIFT: 'This looks like Moodle’s GIFT format, which Import reads.',
      XML: 'This looks like Moodle XML, which Import reads.',
      JSON: 'This looks like a JSON file, which Import reads.',
      TABLE: 'This looks like a table of several columns. In Import you can say what each one holds.',
    },
    orSayWhat: 'If it is not, say what it is under “Read as”.',
    picturesStayBehind:
      'Pictures and equations do not come with pasted text. To keep them, choose the Word file.',
    openInImporter: 'Open it in Import',
  },
  ca: {
    title: 'Enganxa o escriu',
    box: 'El teu examen o la teva llista de paraules',
    placeholder:
      'Enganxa-ho aquí des de Word, Google Docs o d’on sigui, o escriu-ho. També hi pots deixar anar un fitxer.',
    startAgain: 'Tornar a començar',
    whatToPaste: 'Què hi pots enganxar',
    tryIt: 'Provar-ho',
    examples: [
      {
        title: 'Un examen amb les respostes',
        about: 'Marca l’opció correcta amb un signe o en negreta, o posa les solucions al final.',
        example: '1. Quin planeta és el més gran?\na) Mart\nb) Júpiter *\nc) Venus',
      },
      {
        title: 'Un examen sense respostes',
        about: 'Després, fes clic a l’opció correcta de cada pregunta.',
        example: '1. Quin d’aquests és un mamífer?\na) Tauró\nb) Pingüí\nc) Balena',
      },
      {
        title: 'Respostes curtes',
        about: 'L’alumnat escriu la paraula o el nombre.',
        example:
          '1. Quant és 7 × 8?  56\n2. Quina és la meitat d’1/2?  1/4\n3. Quina és la capital del Perú?  Lima',
      },
      {
        title: 'Una llista de paraules',
        about: 'Dues columnes, també d’un full de càlcul, de Quizlet o d’Anki.',
        example: 'Anglès - Català\nhouse - casa\ndog - gos\nbook - llibre\nwater - aigua',
      },
    ],
    untitled: { QUESTIONS: 'Preguntes', WORD_LIST: 'Paraules', PHRASES: 'Frases' },
    otherFormats: {
      GIFT: 'Sembla el format GIFT de Moodle, que es llegeix a Importar.',
      XML: 'Sembla XML de Moodle, que es llegeix a Importar.',
      JSON: 'Sembla un fitxer JSON, que es llegeix a Importar.',
      TABLE: 'Sembla una taula de diverses columnes. A Importar pots dir què conté cadascuna.',
    },
    orSayWhat: 'Si no ho és, digues què és a «Llegir com a».',
    picturesStayBehind:
      'El text enganxat no porta les imatges ni les equacions. Per conservar-les, tria el fitxer de Word.',
    openInImporter: 'Obrir-ho a Importar',
  },
  es: {
    title: 'Pega o escribe',
    box: 'Tu examen o tu lista de palabras',
    placeholder:
      'Pégalo aquí desde Word, Google Docs o donde sea, o escríbelo. También puedes soltar un archivo.',
    startAgain: 'Empezar de nuevo',
    whatToPaste: 'Qué puedes pegar',
    tryIt: 'Probarlo',
    examples: [
      {
        title: 'Un examen con sus respuestas',
        about: 'Marca la opción correcta con un signo o en negrita, o pon las soluciones al final.',
        example: '1. ¿Qué planeta es el más grande?\na) Marte\nb) Júpiter *\nc) Venus',
      },
      {
        title: 'Un examen sin respuestas',
        about: 'Después, haz clic en la opción correcta de cada pregunta.',
        example: '1. ¿Cuál de estos es un mamífero?\na) Tiburón\nb) Pingüino\nc) Ballena',
      },
      {
        title: 'Respuestas cortas',
        about: 'El alumnado escribe la palabra o el número.',
        example:
          '1. ¿Cuánto es 7 × 8?  56\n2. ¿Cuál es la mitad de 1/2?  1/4\n3. ¿Cuál es la capital de Perú?  Lima',
      },
      {
        title: 'Una lista de palabras',
        about: 'Dos columnas, también de una hoja de cálculo, de Quizlet o de Anki.',
        example: 'Inglés - Español\nhouse - casa\ndog - perro\nbook - libro\nwater - agua',
      },
    ],
    untitled: { QUESTIONS: 'Preguntas', WORD_LIST: 'Palabras', PHRASES: 'Frases' },
    otherFormats: {
      GIFT: 'Parece el formato GIFT de Moodle, que se lee en Importar.',
      XML: 'Parece XML de Moodle, que se lee en Importar.',
      JSON: 'Parece un archivo JSON, que se lee en Importar.',
      TABLE: 'Parece una tabla de varias columnas. En Importar puedes decir qué contiene cada una.',
    },
    orSayWhat: 'Si no lo es, di qué es en «Leer como».',
    picturesStayBehind:
      'El texto pegado no trae las imágenes ni las ecuaciones. Para conservarlas, elige el archivo de Word.',
    openInImporter: 'Abrirlo en Importar',
  },
});
