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
    ask: 'Ask to delete my data',
    asking:
      'You have work with a mark, so an admin of your school decides. If they agree, all of it goes for good.',
    asked: (date: string) => `You asked on ${date}. An admin will answer here.`,
    declined: 'An admin declined your request:',
    withdraw: 'Withdraw my request',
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
    ask: 'Demana que s’esborrin',
    asking:
      'Tens tasques amb nota, i ho ha de decidir un administrador del centre. Si ho accepta, s’esborrarà tot per sempre.',
    asked: (date) => `Ho vas demanar el dia ${date}. Un administrador et respondrà aquí.`,
    declined: 'Un administrador ha denegat la teva petició:',
    withdraw: 'Retira la petició',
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
    ask: 'Pedir que se borren',
    asking:
      'Tienes tareas con nota, así que lo decide un administrador de tu centro. Si acepta, se borrará todo para siempre.',
    asked: (date) => `Lo pediste el ${date}. Un administrador te responderá aquí.`,
    declined: 'Un administrador ha denegado tu petición:',
    withdraw: 'Retirar la petición',
    keep: 'Conservarlos',
    removed: 'Tus datos se han borrado.',
  },
});
