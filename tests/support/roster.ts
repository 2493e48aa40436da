const GIVEN = 'Aina Pol Laia Marc Núria Jan Ona Biel Fatima Youssef'.split(' ');
const FAMILY = 'Puig Roca Vila Serra Mas Soler Ferrer'.split(' ');

/** A school in groups of thirty. Past 490 pupils, the names come round again. */
export const schoolSheet = (pupils) =>
  [
    'Nom;1r cognom;2n cognom;Grup;RALC',
    ...Array.from({ length: pupils }, (_, n) => {
      const group = `${1 + Math.floor(n / 150)} ESO ${'ABCDE'[Math.floor(n / 30) % 5]}`;
      const surnames = [10, 70].map((step) => FAMILY[Math.floor(n / step) % 7]);
      return [GIVEN[n % 10], ...surnames, group, String(n).padStart(6, '0')].join(';');
    }),
  ].join('\n');
