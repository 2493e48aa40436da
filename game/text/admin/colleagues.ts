import { INVITATION_DAYS } from '../../../rules/accounts/invitation.ts';
import { translations } from '../translations.ts';

export const CLASS_TEACHERS_TEXT = translations({
  en: {
    teachers: 'Teachers',
    about:
      'They all manage the pupils, set work and see every result. Only the main teacher chooses the teachers or deletes the class.',
    main: 'Main teacher',
    colleague: 'Another teacher',
    choose: 'Choose…',
    add: 'Add',
    handOver: 'Hand the class over',
    remove: 'Remove',
    sureToRemove: (name: string) =>
      `${name} will lose the class and its results. The work that they set stays.`,
    leave: 'Leave the class',
    sureToLeave: (name: string) =>
      `You will lose “${name}” and its results, until one of its teachers adds you again. The work that you set stays.`,
    sureToHandOver: (from: string, to: string) =>
      `${to} becomes the main teacher, and ${from} leaves the class. Its work and its results stay.`,
    done: 'Done',
  },
  ca: {
    teachers: 'Docents',
    about:
      'Tots gestionen l’alumnat, posen tasques i veuen tots els resultats. Només el docent principal tria els docents o esborra la classe.',
    main: 'Docent principal',
    colleague: 'Un altre docent',
    choose: 'Tria…',
    add: 'Afegir',
    handOver: 'Traspassar la classe',
    remove: 'Treure',
    sureToRemove: (name) =>
      `${name} perdrà la classe i els seus resultats. Les tasques que hi ha posat es mantenen.`,
    leave: 'Deixar la classe',
    sureToLeave: (name) =>
      `Perdràs «${name}» i els seus resultats, fins que t’hi tornin a afegir. Les tasques que hi has posat es mantenen.`,
    sureToHandOver: (from, to) =>
      `${to} passa a ser docent principal, i ${from} deixa la classe. Les tasques i els resultats es mantenen.`,
    done: 'Fet',
  },
  es: {
    teachers: 'Docentes',
    about:
      'Todos gestionan el alumnado, ponen tareas y ven todos los resultados. Solo el docente principal elige a los docentes o borra la clase.',
    main: 'Docente principal',
    colleague: 'Otro docente',
    choose: 'Elige…',
    add: 'Añadir',
    handOver: 'Traspasar la clase',
    remove: 'Quitar',
    sureToRemove: (name) =>
      `${name} perderá la clase y sus resultados. Las tareas que ha puesto se mantienen.`,
    leave: 'Dejar la clase',
    sureToLeave: (name) =>
      `Perderás «${name}» y sus resultados, hasta que te vuelvan a añadir. Las tareas que has puesto se mantienen.`,
    sureToHandOver: (from, to) =>
      `${to} pasa a ser docente principal, y ${from} deja la clase. Las tareas y los resultados se mantienen.`,
    done: 'Hecho',
  },
});

export const SHARING_TEXT = translations({
  en: {
    title: (name: string) => `Share “${name}”`,
    about:
      'Colleagues see its right answers and can set it for their classes. It stays out of their pupils’ Menu. Work that is already set goes on if you stop sharing.',
    nobody: 'There are no other teachers yet. An admin can invite them.',
    levels: { NONE: 'Not shared', USE: 'Can use it', EDIT: 'Can edit its questions' },
    sharedWith: (names: string) => `Shared with ${names}`,
    lent: { USE: 'You can use it', EDIT: 'You can edit its questions' },
  },
  ca: {
    title: (name) => `Compartir «${name}»`,
    about:
      'Els companys en veuen les respostes correctes i la poden posar a les seves classes. No surt al menú del seu alumnat. Si deixes de compartir-la, les tasques ja posades continuen.',
    nobody: 'Encara no hi ha cap altre docent. Un administrador en pot convidar.',
    levels: { NONE: 'Sense accés', USE: 'La pot fer servir', EDIT: 'En pot editar les preguntes' },
    sharedWith: (names) => `Compartida amb ${names}`,
    lent: { USE: 'La pots fer servir', EDIT: 'En pots editar les preguntes' },
  },
  es: {
    title: (name) => `Compartir «${name}»`,
    about:
      'Los compañeros ven sus respuestas correctas y pueden ponerla en sus clases. No sale en el menú de su alumnado. Si dejas de compartirla, las tareas ya puestas continúan.',
    nobody: 'Todavía no hay otros docentes. Un administrador puede invitarlos.',
    levels: { NONE: 'Sin acceso', USE: 'Puede usarla', EDIT: 'Puede editar sus preguntas' },
    sharedWith: (names) => `Compartida con ${names}`,
    lent: { USE: 'Puedes usarla', EDIT: 'Puedes editar sus preguntas' },
  },
});

export const INVITATIONS_TEXT = translations({
  en: {
    about: `Whoever opens an invitation becomes a teacher, so send it to that person alone. It works once, for ${INVITATION_DAYS} days.`,
    invitee: 'Who is it for?',
    invite: 'Make a link',
    linkFor: (invitee: string) => `Link for ${invitee}`,
    shownOnce: 'Copy it now: it is not shown again.',
    onlyHere: 'The server has no secure address on the network, so this link works only on this computer.',
    copy: 'Copy',
    copied: 'Copied',
    name: 'For',
    state: 'State',
    created: 'Made',
    waitsUntil: (date: string) => `Works until ${date}`,
    usedBy: (name: string) => `Used by ${name}`,
    ranOut: 'No longer works',
    revoke: 'Revoke',
    sureToRevoke: (invitee: string) => `The link for ${invitee} will stop working.`,
    title: 'Join as a teacher',
    chooseName: 'Choose the name that your pupils will see, and a password.',
    useOwn: 'Sign in, and your account becomes a teacher’s.',
  },
  ca: {
    about: `Qui obre una invitació passa a ser docent: envia-la només a aquella persona. Val un sol cop, durant ${INVITATION_DAYS} dies.`,
    invitee: 'Per a qui és?',
    invite: 'Crear un enllaç',
    linkFor: (invitee) => `Enllaç per a ${invitee}`,
    shownOnce: 'Copia’l ara: no es tornarà a mostrar.',
    onlyHere:
      'El servidor no té cap adreça segura a la xarxa, i aquest enllaç només val en aquest ordinador.',
    copy: 'Copiar',
    copied: 'Copiat',
    name: 'Per a',
    state: 'Estat',
    created: 'Creada',
    waitsUntil: (date) => `Caduca: ${date}`,
    usedBy: (name) => `L’ha feta servir ${name}`,
    ranOut: 'Ja no val',
    revoke: 'Revocar',
    sureToRevoke: (invitee) => `L’enllaç per a ${invitee} deixarà de funcionar.`,
    title: 'Entra com a docent',
    chooseName: 'Tria el nom que veurà el teu alumnat i una contrasenya.',
    useOwn: 'Inicia la sessió, i el teu compte passarà a ser de docent.',
  },
  es: {
    about: `Quien abre una invitación pasa a ser docente: envíala solo a esa persona. Vale una sola vez, durante ${INVITATION_DAYS} días.`,
    invitee: '¿Para quién es?',
    invite: 'Crear un enlace',
    linkFor: (invitee) => `Enlace para ${invitee}`,
    shownOnce: 'Cópialo ahora: no se volverá a mostrar.',
    onlyHere:
      'El servidor no tiene una dirección segura en la red, y este enlace solo vale en este ordenador.',
    copy: 'Copiar',
    copied: 'Copiado',
    name: 'Para',
    state: 'Estado',
    created: 'Creada',
    waitsUntil: (date) => `Caduca: ${date}`,
    usedBy: (name) => `La ha usado ${name}`,
    ranOut: 'Ya no vale',
    revoke: 'Revocar',
    sureToRevoke: (invitee) => `El enlace para ${invitee} dejará de funcionar.`,
    title: 'Entra como docente',
    chooseName: 'Elige el nombre que verá tu alumnado y una contraseña.',
    useOwn: 'Inicia sesión, y tu cuenta pasará a ser de docente.',
  },
});
