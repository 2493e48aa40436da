import { translations } from '../translations.ts';

export const DASHBOARD_TEXT = translations({
  en: {
    title: 'Dashboard',
    yourQuestions: 'Your questions',
    aboutImport:
      'Bring them from Moodle, Kahoot or a spreadsheet. You see a preview before anything is saved.',
    importFile: 'Import a file',
    listQuestions: 'List questions',
    typingPhrases: 'Phrases to type',
    scripts: 'For scripts',
    aboutPlayground: 'Whatever these pages do can be done with GraphQL. The playground has examples to try.',
    playground: 'Open the playground',
  },
  ca: {
    title: 'Tauler',
    yourQuestions: 'Les teves preguntes',
    aboutImport: 'Porta-les de Moodle, de Kahoot o d’un full de càlcul. Les veuràs abans que es desi res.',
    importFile: 'Importar un fitxer',
    listQuestions: 'Llistar preguntes',
    typingPhrases: 'Frases per teclejar',
    scripts: 'Per a scripts',
    aboutPlayground: 'Tot el que fan aquestes pàgines es pot fer amb GraphQL. Al playground hi ha exemples.',
    playground: 'Obrir el playground',
  },
  es: {
    title: 'Panel',
    yourQuestions: 'Tus preguntas',
    aboutImport:
      'Tráelas de Moodle, de Kahoot o de una hoja de cálculo. Las verás antes de que se guarde nada.',
    importFile: 'Importar un archivo',
    listQuestions: 'Listar preguntas',
    typingPhrases: 'Frases para teclear',
    scripts: 'Para scripts',
    aboutPlayground:
      'Todo lo que hacen estas páginas se puede hacer con GraphQL. En el playground hay ejemplos.',
    playground: 'Abrir el playground',
  },
});
