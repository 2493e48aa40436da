import { translations } from '../translations.ts';

export const BACKUP_TEXT = translations({
  en: {
    title: 'Backup',
    note: 'One file with everything: accounts, classes, questions, images and results. It holds pupils’ data and is not encrypted, so keep it somewhere safe, away from this server.',
    download: 'Download a backup',
    preparing: 'Preparing the backup…',
    saved: (fileName: string) => `Downloaded ${fileName}.`,
  },
  ca: {
    title: 'Còpia de seguretat',
    note: 'Un sol fitxer amb tot: comptes, classes, preguntes, imatges i resultats. Conté dades de l’alumnat i no està xifrat: desa’l en un lloc segur, fora d’aquest servidor.',
    download: 'Baixar una còpia',
    preparing: 'S’està preparant la còpia…',
    saved: (fileName) => `S’ha baixat ${fileName}.`,
  },
  es: {
    title: 'Copia de seguridad',
    note: 'Un solo archivo con todo: cuentas, clases, preguntas, imágenes y resultados. Contiene datos del alumnado y no está cifrado: guárdalo en un lugar seguro, fuera de este servidor.',
    download: 'Descargar una copia',
    preparing: 'Preparando la copia…',
    saved: (fileName) => `Se ha descargado ${fileName}.`,
  },
});
