import { translations } from '../translations.ts';

/** The sidebar's links, in order. Each is served at /admin/<name>, and only admins have the school's. */
export const PAGE_GROUPS = {
  teach: ['today', 'classes'],
  library: ['subjects', 'questions', 'phrases', 'paste', 'import', 'export'],
  school: ['players', 'invitations', 'scores', 'monsters', 'items', 'settings', 'tokens'],
} as const;

export type PageGroup = keyof typeof PAGE_GROUPS;
export type PageName = (typeof PAGE_GROUPS)[PageGroup][number];

export const FRAME_TEXT = translations({
  en: {
    title: 'Admin',
    groups: { teach: 'Teach', library: 'Library', school: 'School' },
    backToGame: 'Back to the game',
    showPages: 'Pages',
    trail: 'You are in',
    pages: {
      today: 'Today',
      paste: 'Paste',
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
      invitations: 'Invite teachers',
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
    groups: { teach: 'Docència', library: 'Biblioteca', school: 'Centre' },
    backToGame: 'Tornar al joc',
    showPages: 'Pàgines',
    trail: 'Ets a',
    pages: {
      today: 'Avui',
      paste: 'Enganxar',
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
      invitations: 'Convidar docents',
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
    groups: { teach: 'Docencia', library: 'Biblioteca', school: 'Centro' },
    backToGame: 'Volver al juego',
    showPages: 'Páginas',
    trail: 'Estás en',
    pages: {
      today: 'Hoy',
      paste: 'Pegar',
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
      invitations: 'Invitar docentes',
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
