import type { Locale } from '../../../rules/locale.ts';

type Words = Record<
  'teacher' | 'className' | 'tables' | 'squares' | 'tablesWork' | 'revision' | 'typingWork',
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
  },
  CA: {
    teacher: 'Docent demo',
    className: 'Demo (simulada)',
    tables: 'Taules (demo)',
    squares: 'Quadrats (demo)',
    tablesWork: 'Taules i quadrats',
    revision: 'Repàs',
    typingWork: 'Teclejar amb cura',
  },
  ES: {
    teacher: 'Docente demo',
    className: 'Demo (simulada)',
    tables: 'Tablas (demo)',
    squares: 'Cuadrados (demo)',
    tablesWork: 'Tablas y cuadrados',
    revision: 'Repaso',
    typingWork: 'Teclear con cuidado',
  },
};
