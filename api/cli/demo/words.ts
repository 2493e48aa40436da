import type { Locale } from '../../../rules/locale.ts';

type Words = Record<
  | 'teacher'
  | 'className'
  | 'tables'
  | 'squares'
  | 'tablesWork'
  | 'revision'
  | 'typingWork'
  | 'colleague'
  | 'group'
  | 'percentages'
  | 'lastQuiz'
  | 'practice'
  | 'quiz'
  | 'mastery',
  string
>;

export const DEMO_WORDS: Record<Locale, Words> = {
  EN: {
    teacher: 'Demo teacher',
    className: 'Demo (simulated)',
    tables: 'Tables (demo)',
    squares: 'Squares (demo)',
    tablesWork: 'Times tables and squares',
    revision: 'Revision',
    typingWork: 'Careful typing',
    colleague: 'Demo colleague',
    group: '7A (demo)',
    percentages: 'Percentages (demo)',
    lastQuiz: 'End-of-year quiz',
    practice: 'Warming up',
    quiz: 'Percentages quiz',
    mastery: 'Larger numbers',
  },
  CA: {
    teacher: 'Docent demo',
    className: 'Demo (simulada)',
    tables: 'Taules (demo)',
    squares: 'Quadrats (demo)',
    tablesWork: 'Taules i quadrats',
    revision: 'Repàs',
    typingWork: 'Teclejar amb cura',
    colleague: 'Col·lega demo',
    group: '1r ESO A (demo)',
    percentages: 'Percentatges (demo)',
    lastQuiz: 'Prova de final de curs',
    practice: 'Escalfament',
    quiz: 'Prova de percentatges',
    mastery: 'Nombres més grans',
  },
  ES: {
    teacher: 'Docente demo',
    className: 'Demo (simulada)',
    tables: 'Tablas (demo)',
    squares: 'Cuadrados (demo)',
    tablesWork: 'Tablas y cuadrados',
    revision: 'Repaso',
    typingWork: 'Teclear con cuidado',
    colleague: 'Colega demo',
    group: '1º ESO A (demo)',
    percentages: 'Porcentajes (demo)',
    lastQuiz: 'Prueba de fin de curso',
    practice: 'Calentamiento',
    quiz: 'Prueba de porcentajes',
    mastery: 'Números más grandes',
  },
};
