import { translations } from '../translations.ts';

export const DASHBOARD_TEXT = translations({
  en: {
    yourQuestions: 'Your questions',
    aboutImport:
      'Bring them from Moodle, Kahoot or a spreadsheet. You see a preview before anything is saved.',
    importFile: 'Import a file',
    listQuestions: 'List questions',
    typingPhrases: 'Phrases to type',
    listPhrases: 'List phrases',
    addPhrase: 'Add phrase',
    deletePhrase: 'Delete phrase',
    addImage: 'Add image',
    scripts: 'For scripts',
    aboutPlayground: 'Whatever these pages do can be done with GraphQL. The playground has examples to try.',
    playground: 'Open the playground',
  },
  ca: {
    yourQuestions: 'Les teves preguntes',
    aboutImport: 'Porta-les de Moodle, de Kahoot o d’un full de càlcul. Les veuràs abans que es desi res.',
    importFile: 'Importar un fitxer',
    listQuestions: 'Llistar preguntes',
    typingPhrases: 'Frases per teclejar',
    listPhrases: 'Llistar frases',
    addPhrase: 'Afegir frase',
    deletePhrase: 'Eliminar frase',
    addImage: 'Afegir imatge',
    scripts: 'Per a scripts',
    aboutPlayground: 'Tot el que fan aquestes pàgines es pot fer amb GraphQL. Al playground hi ha exemples.',
    playground: 'Obrir el playground',
  },
  es: {
    yourQuestions: 'Tus preguntas',
    aboutImport:
      'Tráelas de Moodle, de Kahoot o de una hoja de cálculo. Las verás antes de que se guarde nada.',
    importFile: 'Importar un archivo',
    listQuestions: 'Listar preguntas',
    typingPhrases: 'Frases para teclear',
    listPhrases: 'Listar frases',
    addPhrase: 'Añadir frase',
    deletePhrase: 'Eliminar frase',
    addImage: 'Añadir imagen',
    scripts: 'Para scripts',
    aboutPlayground:
      'Todo lo que hacen estas páginas se puede hacer con GraphQL. En el playground hay ejemplos.',
    playground: 'Abrir el playground',
  },
});
