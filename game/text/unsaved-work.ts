import { translations } from './translations.ts';

export const UNSAVED_WORK_TEXT = translations({
  en: {
    title: 'You have unsaved work',
    why: 'Signing out discards what you have typed, pasted or opened and not saved, in every tab, so that the next person cannot read it.',
    stay: 'Stay signed in',
    discard: 'Discard and sign out',
  },
  ca: {
    title: 'Tens feina sense desar',
    why: 'Si tanques la sessió, es descarta el que has escrit, enganxat o obert i no has desat, a totes les pestanyes, perquè ningú més no ho pugui llegir.',
    stay: 'No tanquis la sessió',
    discard: 'Descarta-ho i surt',
  },
  es: {
    title: 'Tienes trabajo sin guardar',
    why: 'Al cerrar la sesión se descarta lo que has escrito, pegado o abierto y no has guardado, en todas las pestañas, para que nadie más pueda leerlo.',
    stay: 'No cerrar la sesión',
    discard: 'Descartar y salir',
  },
});
