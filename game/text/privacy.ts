import { translations } from './translations.ts';

export const PRIVACY_TEXT = translations({
  en: {
    title: 'My data',
    stored:
      'Your school’s server keeps your name, your mage, your games, your answers and your scores. Nothing leaves it.',
    seen: 'The teachers of your classes see your results. Other players see only your name and your scores.',
    download: 'Download my data',
    remove: 'Delete my data',
    warning: (name: string) =>
      `${name} will be deleted for good, with every game, score, badge and assignment done.`,
    keep: 'Keep my data',
    removed: 'Your data has been deleted.',
  },
  ca: {
    title: 'Les meves dades',
    stored:
      'El servidor del teu centre desa el teu nom, el mag, les partides, les respostes i les puntuacions. No en surt res.',
    seen: 'El professorat de les teves classes veu els teus resultats. La resta només en veu el nom i les puntuacions.',
    download: 'Baixa les meves dades',
    remove: 'Esborra les meves dades',
    warning: (name) =>
      `S’esborrarà ${name} per sempre, amb totes les partides, puntuacions, insígnies i tasques fetes.`,
    keep: 'Conserva-les',
    removed: 'S’han esborrat les teves dades.',
  },
  es: {
    title: 'Mis datos',
    stored:
      'El servidor de tu centro guarda tu nombre, tu mago, tus partidas, tus respuestas y tus puntuaciones. Nada sale de él.',
    seen: 'El profesorado de tus clases ve tus resultados. Los demás solo ven tu nombre y tus puntuaciones.',
    download: 'Descargar mis datos',
    remove: 'Borrar mis datos',
    warning: (name) =>
      `Se borrará ${name} para siempre, con todas sus partidas, puntuaciones, insignias y tareas hechas.`,
    keep: 'Conservarlos',
    removed: 'Tus datos se han borrado.',
  },
});
