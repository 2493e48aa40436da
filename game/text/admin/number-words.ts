// Numbers in words. n2words has no Catalan, and to-words misspells it.
import type { Language } from '../../../rules/locale.ts';
import { translations } from '../translations.ts';

const list = (words: string): ((index: number) => string) => {
  const all = words.split(' ');
  return (index) => all[index] ?? '';
};

/** A round number, and after it the rest unless that is zero. */
const followed = (head: string, rest: number, tail: (rest: number) => string, joint = ' '): string =>
  rest === 0 ? head : head + joint + tail(rest);

const EN = list(
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
);
const EN_TENS = list('- - twenty thirty forty fifty sixty seventy eighty ninety');
const EN_SCALES = { billion: 1e9, million: 1e6, thousand: 1000, hundred: 100 };

function english(n: number): string {
  for (const [name, size] of Object.entries(EN_SCALES))
    if (n >= size) return followed(`${english(Math.floor(n / size))} ${name}`, n % size, english);
  return n < 20 ? EN(n) : followed(EN_TENS(Math.floor(n / 10)), n % 10, EN, '-');
}

const CA = list(
  'zero un dos tres quatre cinc sis set vuit nou deu onze dotze tretze catorze quinze setze disset divuit dinou',
);
const CA_TENS = list('- - vint trenta quaranta cinquanta seixanta setanta vuitanta noranta');

function catalan(n: number): string {
  const counted = (size: number, one: string, several: string): string =>
    followed(n < 2 * size ? one : catalan(Math.floor(n / size)) + several, n % size, catalan);
  if (n >= 1e6) return counted(1e6, 'un milió', ' milions');
  if (n >= 1000) return counted(1000, 'mil', ' mil');
  if (n >= 100) return counted(100, 'cent', '-cents');
  return n < 20 ? CA(n) : followed(CA_TENS(Math.floor(n / 10)), n % 10, CA, n < 30 ? '-i-' : '-');
}

const ES = list(
  'cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve ' +
    'veinte veintiuno veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve',
);
const ES_TENS = list('- - - treinta cuarenta cincuenta sesenta setenta ochenta noventa');
const ES_HUNDREDS = list(
  '- ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos',
);

const beforeNoun = (words: string): string => words.replace(/iuno$/, 'iún').replace(/uno$/, 'un');

function spanish(n: number): string {
  const counted = (size: number, one: string, several: string): string =>
    followed(n < 2 * size ? one : beforeNoun(spanish(Math.floor(n / size))) + several, n % size, spanish);
  if (n >= 1e6) return counted(1e6, 'un millón', ' millones');
  if (n >= 1000) return counted(1000, 'mil', ' mil');
  if (n >= 100) return n === 100 ? 'cien' : followed(ES_HUNDREDS(Math.floor(n / 100)), n % 100, spanish);
  return n < 30 ? ES(n) : followed(ES_TENS(Math.floor(n / 10)), n % 10, ES, ' y ');
}

const WORDS = translations({
  en: { whole: english, minus: 'minus', point: 'point', mark: '.', about: 'about' },
  ca: { whole: catalan, minus: 'menys', point: 'coma', mark: ',', about: 'aproximadament' },
  es: { whole: spanish, minus: 'menos', point: 'coma', mark: ',', about: 'aproximadamente' },
});

const MOST_DECIMALS = 8;

/** "one thousand five hundred: 1500". The very large and the very small have figures only. */
export function inWordsAndFigures(value: number, language: Language): string {
  const { whole, minus, point, mark, about } = WORDS[language];
  const size = Math.abs(value);
  if (size >= 1e12 || (size > 0 && size < 1e-6))
    return value.toExponential().replace('.', mark).replace(/e\+?/, ' × 10^');
  const rounded = Number(size.toFixed(MOST_DECIMALS));
  const [units, decimals = ''] = String(rounded).split('.');
  const words = [
    rounded !== size && about,
    value < 0 && minus,
    whole(Number(units)),
    decimals && point,
    ...[...decimals].map((digit) => whole(Number(digit))),
  ];
  return `${words.filter(Boolean).join(' ')}: ${value < 0 ? '−' : ''}${String(rounded).replace('.', mark)}`;
}
