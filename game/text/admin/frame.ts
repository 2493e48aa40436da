import { translations } from '../translations.ts';

/** In the order of the navigation. */
export const PAGE_NAMES = [
  'dashboard',
  'classes',
  'questions',
  'subjects',
  'phrases',
  'import',
  'export',
  'monsters',
  'items',
  'settings',
  'players',
  'scores',
  'tokens',
] as const;

export type PageName = (typeof PAGE_NAMES)[number];

/** The only ones that a teacher sees. The first is their home. */
export const TEACHER_PAGE_NAMES: readonly [PageName, ...PageName[]] = [
  'dashboard',
  'classes',
  'questions',
  'subjects',
  'phrases',
  'import',
  'export',
];

export const FRAME_TEXT = translations({
  en: {
    title: 'Admin',
    pages: {
      dashboard: 'Dashboard',
      classes: 'Classes',
      questions: 'Questions',
      subjects: 'Subjects',
      phrases: 'Phrases',
      import: 'Import',
      export: 'Export',
      monsters: 'Monsters',
      items: 'Items',
      settings: 'Settings',
      players: 'Players',
      scores: 'Ranking',
      tokens: 'API tokens',
    },
    signInFirst: 'Sign in with a teacher’s or an admin’s account.',
    noAdminYet: 'No admin yet? Open the set-up link that the server prints when it starts.',
    notSecure:
      'Others on the network could read a password typed at this address. Open this page at the school’s https address, or at localhost on the computer that runs the server.',
    notAdmin: (name: string) => `These pages are for teachers and admins, and ${name} is not one.`,
    otherAccount: 'Use another account',
    setUpTitle: 'The first admin',
    setUp: 'Choose a name and a password. This account will manage the questions and the players.',
  },
  ca: {
    title: 'Administració',
    pages: {
      dashboard: 'Tauler',
      classes: 'Classes',
      questions: 'Preguntes',
      subjects: 'Matèries',
      phrases: 'Frases',
      import: 'Importar',
      export: 'Exportar',
      monsters: 'Monstres',
      items: 'Objectes',
      settings: 'Configuració',
      players: 'Jugadors',
      scores: 'Classificació',
      tokens: 'Claus d’API',
    },
    signInFirst: 'Inicia la sessió amb un compte de docent o d’administrador.',
    noAdminYet:
      'Encara no hi ha cap administrador? Obre l’enllaç de configuració que el servidor escriu en engegar-se.',
    notSecure:
      'En aquesta adreça, algú de la xarxa podria llegir la contrasenya. Obre aquesta pàgina a l’adreça https del centre, o a localhost des de l’ordinador que fa de servidor.',
    notAdmin: (name) => `Aquestes pàgines són per a docents i administradors, i ${name} no ho és.`,
    otherAccount: 'Fes servir un altre compte',
    setUpTitle: 'Primer administrador',
    setUp: 'Tria un nom i una contrasenya. Aquest compte gestionarà les preguntes i els jugadors.',
  },
  es: {
    title: 'Administración',
    pages: {
      dashboard: 'Panel',
      classes: 'Clases',
      questions: 'Preguntas',
      subjects: 'Materias',
      phrases: 'Frases',
      import: 'Importar',
      export: 'Exportar',
      monsters: 'Monstruos',
      items: 'Objetos',
      settings: 'Ajustes',
      players: 'Jugadores',
      scores: 'Clasificación',
      tokens: 'Claves de API',
    },
    signInFirst: 'Inicia sesión con una cuenta de docente o de administrador.',
    noAdminYet:
      '¿Aún no hay administrador? Abre el enlace de configuración que el servidor escribe al arrancar.',
    notSecure:
      'En esta dirección, alguien de la red podría leer la contraseña. Abre esta página en la dirección https del centro, o en localhost desde el ordenador que hace de servidor.',
    notAdmin: (name) => `Estas páginas son para docentes y administradores, y ${name} no lo es.`,
    otherAccount: 'Usar otra cuenta',
    setUpTitle: 'Primer administrador',
    setUp: 'Elige un nombre y una contraseña. Esta cuenta gestionará las preguntas y los jugadores.',
  },
});
