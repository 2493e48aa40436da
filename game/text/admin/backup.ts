import { translations } from '../translations.ts';

export const BACKUP_TEXT = translations({
  en: {
    title: 'Backup',
    note: 'One file with everything: accounts, classes, questions, images and results. It holds pupils’ data and is not encrypted, so keep it somewhere safe, away from this server.',
    download: 'Download a backup',
    preparing: 'Preparing the backup…',
    saved: (fileName: string) => `Downloaded ${fileName}.`,
    diskIsLow: (free: string, wanted: string) =>
      `The server’s disk is nearly full: ${free} MB are left, and it should have ${wanted} MB. Free some space on it, or backups will stop, and then play.`,
  },
  ca: {
    title: 'Còpia de seguretat',
    note: 'Un sol fitxer amb tot: comptes, classes, preguntes, imatges i resultats. Conté dades de l’alumnat i no està xifrat: desa’l en un lloc segur, fora d’aquest servidor.',
    download: 'Baixar una còpia',
    preparing: 'S’està preparant la còpia…',
    saved: (fileName) => `S’ha baixat ${fileName}.`,
    diskIsLow: (free, wanted) =>
      `El disc del servidor és gairebé ple: hi queden ${free} MB i n’hi hauria d’haver ${wanted}. Allibera-hi espai, o s’aturaran les còpies de seguretat i, després, el joc.`,
  },
  es: {
    title: 'Copia de seguridad',
    note: 'Un solo archivo con todo: cuentas, clases, preguntas, imágenes y resultados. Contiene datos del alumnado y no está cifrado: guárdalo en un lugar seguro, fuera de este servidor.',
    download: 'Descargar una copia',
    preparing: 'Preparando la copia…',
    saved: (fileName) => `Se ha descargado ${fileName}.`,
    diskIsLow: (free, wanted) =>
      `El disco del servidor está casi lleno: quedan ${free} MB y debería haber ${wanted}. Libera espacio, o se detendrán las copias de seguridad y, después, el juego.`,
  },
});
