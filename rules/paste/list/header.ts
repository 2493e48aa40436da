// Whether a list's first row names its columns.
import { folded } from '../../questions/words.ts';

/** Each in Catalan, Spanish, English and its own words, and as it is shortened. */
const LANGUAGE_NAMES = {
  ca: 'català catalán valencià valenciano valencian katalanisch catalano cat ca',
  es: 'castellà espanyol castellano español spanish espagnol spanisch spagnolo esp spa es',
  en: 'anglès inglés english anglais englisch inglese eng ing ang en',
  fr: 'francès french français französisch francese fra fr',
  de: 'alemany alemán german deutsch allemand tedesco deu de',
  it: 'italià italiano italian italien italienisch ita it',
  pt: 'portuguès portuguese portugais pt',
  gl: 'gallec gallego galician galego gl',
  eu: 'basc èuscar euskera vasco basque euskara eu',
  oc: 'occità aranès occitano occitan',
  la: 'llatí latín latina',
  el: 'grec griego greek',
  nl: 'neerlandès holandès dutch nederlands nl',
  ro: 'romanès rumano romanian română',
  pl: 'polonès polaco polish polski',
  ru: 'ruso russian русский ru',
  uk: 'ucraïnès ucraniano ukrainian українська',
  ar: 'àrab árabe arabic العربية',
  zh: 'xinès chino chinese mandarí mandarín zh',
  ja: 'japonès japanese ja',
};
const LANGUAGES = new Map(
  Object.entries(LANGUAGE_NAMES).flatMap(([tag, names]) =>
    names.split(' ').map((name) => [folded(name), tag]),
  ),
);

const TERM =
  /^(?:terms?|termes?|terminos?|words?|paraul(?:a|es)|palabras?|mots?|concept[eo]?s?|vocabular(?:y|io?)|expres+ion?s?|phrases?|frases?|verbo?s?|front|anverso?|davant|wort|parol[ae]|palavras?|country|pais|elemento?|infiniti(?:ve|vo|u)|singular|source|origen|original|questions?|pregunt(?:as?|es)|(?:side|column|columna) [a1])$/;
const MEANING =
  /^(?:definitions?|definici(?:on?|ons|ones)|meanings?|significa(?:ts?|dos?)|translations?|traducci(?:on?|ons|ones)|traductions?|traduzione|traducao|ubersetzung|bedeutung|capital|s[iy]mbolo?|plural|past(?: simple)?|(?:s[iy]n|ant)on[iy]mo?s?|opposites?|description|descripcion?|back|reverso?|darrere|dorso?|target|desti(?:no)?|answers?|respuestas?|respost(?:a|es)|(?:side|column|columna) [b2])$/;
const LONGEST_NAME = 40;

interface ColumnName {
  language: string | null;
  holds: 'TERM' | 'MEANING' | null;
}

/** `English`, `EN`, `Term`, `Word (English)` or `Paraula en català`. */
function columnNamed(cell: string): ColumnName | null {
  if (cell.length > LONGEST_NAME) return null;
  const words = folded(cell)
    .split(/[\s():*]+/)
    .filter(Boolean);
  const takesCodes = words.length === 1 && cell === cell.toUpperCase();
  const name = words.find((word) => LANGUAGES.has(word) && (word.length > 3 || takesCodes));
  const rest = words.filter((word) => word !== name && !(name && /^(?:en|in)$/.test(word))).join(' ');
  const holds = TERM.test(rest) ? 'TERM' : MEANING.test(rest) ? 'MEANING' : null;
  return holds || (name && !rest) ? { language: LANGUAGES.get(name ?? '') ?? null, holds } : null;
}

const areCodes = (cells: string[]): boolean => cells.every((cell) => /^(?:en|es|ca|fr)$/.test(cell));

/** The columns' languages, if the row is a header. `English, anglès` and `word, paraula` are pairs like any other. */
export function headerOf(
  [left = '', right = '']: string[],
  below: string[] = [],
): [string | null, string | null] | null {
  if (left !== right && areCodes([left, right])) return [left, right];
  const [one, other] = [columnNamed(left), columnNamed(right)];
  if (!one || !other || (one.language === other.language && one.holds === other.holds)) return null;
  const listsLanguages =
    new Set(below.map((cell) => columnNamed(cell)?.language ?? one.language)).size > 1 &&
    below.every((cell) => columnNamed(cell));
  return listsLanguages ? null : [one.language, other.language];
}
