// Options whose meaning depends on where they stand. Each is reduced to its shape, one sign a word, so that wordings in
// English, Spanish and Catalan are a few patterns. A doubt keeps the order: "Vitamins A and B" loses nothing by it.
import { type Random, shuffle } from '../random.ts';
import { MAX_OPTIONS, MAX_TEXT_LENGTH } from './faults.ts';
import { plainText } from './formatting.ts';

/** In lower case and without accents. Besides: a to j are letters of options, N their numbers and W any other word. */
const SIGNS = Object.entries({
  '&': 'and or nor but not plus with through well y o u ni i pero no mas mes con amb como com hasta fins junto',
  T: 'the la las les',
  I: 'is are es son',
  F:
    'of in to as than at also that one ones just el los els lo de del dels en al que tambien tambe tanto tant ' +
    'number numbers numero numeros n num',
  D: 'these those them others? est[ao]s ell[ao]s otr[ao]s demas aquest(?:es|s) elles ells altres',
  S:
    'answers? options? choices? statements? alternativ(?:es?|as?) respuestas? opcion(?:es|s)? opcio respost(?:a|es) ' +
    'afirmacion(?:es|s)? afirmacio apartados? apartats? incisos? letters? letras? lletr(?:a|es)',
  V:
    '(?:in)?correct[aeo]?s? right wrong true false ciert[ao]s? cert(?:a|es|s)? verdader[aeo]s? vertader(?:a|es|s)? ' +
    'fals(?:[aeo]s?)? valid[aeo]?s? errone[ao]s? erroni(?:a|es) buenas? bon(?:a|es)',
  H: 'all none neither any either tod[ao]s ningun[ao]? cualquiera totes tots cap qualsevol',
  K: 'two three four both dos dues tres cuatro quatre amb[ao]s ambdues ambdos',
  Q:
    'only alone except excepting apart same like opposite see solo solamente unicamente excepto salvo menos igual mism[ao] ' +
    'contrario ver nomes sols solament unicament excepte menys tret llevat mateixa? contrari',
  O:
    'first second third fourth fifth last former latter primer[ao]?s? primeres segund[ao] segona? tercer[ao]? cuart[ao] ' +
    'quarta? quint[ao] cinquena? (?:pen)?ultim(?:[aeo]s?|s)? darrer(?:a|es|s)? [1-9]\\.?(?:st|nd|rd|th|[aoªºrnt]|ra|na|ta|da)',
  U: 'above previous preceding foregoing anterior(?:es|s)? precedent(?:es?|s)? previ[ao]s? previes arriba dalt',
  B: 'below following next siguientes? seguents? abajo',
}).map(([sign, words]) => ({ sign, words: new RegExp(`^(?:${words.replaceAll(' ', '|')})$`) }));

const IS_KNOWN = new RegExp(SIGNS.map(({ words }) => words.source).join('|'));

const TOKEN = /\d+(?:[.,]\d+)+|\d\.?[ªº]|[\p{L}\p{N}]+|[,;&+/–=~<>*^×-]/gu;
const ELISION = /\b[dl]['’´](?=\p{L})/giu;
const ROMAN = /^(?:I{1,3}|IV)$/;
const NUMBERS = /^[1-9](?:,[1-9])*$/;
const LETTERS = 'abcdefghij';

function signOf(token: string, count: number): string {
  const word = token.toLowerCase();
  if (/^[,;&+/–-]$/.test(word)) return word === '&' ? '&' : /[,;]/.test(word) ? ',' : '+';
  if (ROMAN.test(token) || (NUMBERS.test(word) && word.split(',').every((part) => Number(part) <= count)))
    return 'N';
  const known = IS_KNOWN.test(word) ? SIGNS.find(({ words }) => words.test(word))?.sign : undefined;
  return known ?? (word.length === 1 && LETTERS.slice(0, count).includes(word) ? word : 'W');
}

function shapeOf(plain: string, count: number): string {
  const bare = plain.normalize('NFD').replace(/\p{M}/gu, '').replace(ELISION, ' ');
  // In capitals, the Catalan "and" looks like a numeral.
  const tokens = bare.replace(/(?<=\S\s)I(?=\s(?:LA\s)?[A-J\d]\b)/g, 'i').match(TOKEN) ?? [];
  return tokens.map((token) => signOf(token, count)).join('');
}

const anyOf = (...shapes: string[]): RegExp => new RegExp(shapes.join('|'));
const NAME = '[a-jNO]';
/** What can follow a name, unlike the "a" of "only a few" or the 2 of "only 2 legs". */
const ENDS = '(?![WK])';

const NAMES_OTHERS = anyOf(
  `${NAME}[,TF]{0,2}&[&,TFSQ]{0,5}${NAME}`, // A and B; ni la 1 ni la 3; the first or the second
  '([a-j]),T?(?!\\1)[a-j](?:,|$|[IV])', // a, b, c
  `S[F,]?${NAME}|OK?S`, // option B; la segunda respuesta
  `${NAME}F?&?I[&FTQ]{0,3}V|${NAME}V$`, // B is not right
  `V[,IF]{0,2}(?:T${NAME}|[a-j])$`, // es correcta la b
  `[QH][&FTS]{0,4}(?:[b-j]|[aNO]${ENDS})`, // only A; totes menys la 3
  `${NAME}Q$|^&(?:T${NAME}|[a-j])$`, // B only; not A
  `T[b-j]|T[aNO]F?${ENDS}`, // la B; the second one
  `OK|KS?O`, // the first two
  `K[FTDS]{0,3}[UB]|[UB]K`, // las dos anteriores
  `^[TFS]*[UB][FS]*${ENDS}|[Q&][FTS]{1,4}[UB]S?${ENDS}`, // the previous one; igual que la anterior
);
/** A letter with its bracket, but not the option's own label or the end of `f(a + b)`. */
const BRACKETED = /^[^(]*\S\s+[a-jA-J]\)|\S\s+\([a-j]\)/;
/** Unlike the article, a capital inside a sentence. */
const ONLY_A = /\b(?:[Oo]nly|[Ee]xcept|[Ss][oó]lo|[Ee]xcepto|[Nn]omés) A\b/;
/** `A + B` and `1, 2`. */
const ONLY_NAMES = /^[a-jN](?:[,+F]?[a-jN])+$/;

const SURELY_OF_OPTIONS = /[SVUB]/;
const NUMBERS_JOINED = /\d (?:and|or|[yio]) [-−]?\d/;

const ABOUT_THE_REST = /^(?:H|[TF]?K)[TIFDSKUBV]+$|H[TFDS]{0,4}[UB]/;

interface Option {
  text: string;
  plain: string;
  shape: string;
}

const shaped = (options: string[]): Option[] =>
  options.map((text) => {
    const plain = plainText(text.slice(0, MAX_TEXT_LENGTH), true);
    return { text, plain, shape: shapeOf(plain, options.length) };
  });

const byLetter = ({ shape }: Option): boolean => /[a-j]/.test(shape);

/** The options that name others. */
function namingIn(options: Option[]): Option[] {
  // Among other sums or numbers, `a + b` and `1,2` are just that.
  const areWords = options.filter(({ plain }) => /\p{L}{3}/u.test(plain)).length > 1;
  const naming = options.filter(
    ({ plain, shape }) =>
      NAMES_OTHERS.test(shape) ||
      BRACKETED.test(plain) ||
      ONLY_A.test(plain) ||
      (areWords && (ONLY_NAMES.test(shape) || (shape === 'N' && plain.includes(',')))),
  );
  const areAlike = (one: Option, other: Option): boolean =>
    naming.includes(other)
      ? byLetter(one) === byLetter(other)
      : !byLetter(one) && NUMBERS_JOINED.test(other.plain);
  // Where nearly all are worded alike, they name the bulbs of a circuit or the roots of an equation.
  return naming.filter(
    (one) =>
      SURELY_OF_OPTIONS.test(one.shape) ||
      options.filter((other) => !areAlike(one, other)).length >= Math.min(2, options.length - 1),
  );
}

const dependOnOrder = (options: Option[]): boolean => namingIn(options).length > 0;

/** Whether one of these formatted options names others by letter, number or place, as "A and B" does. */
export const namesOthers = (options: string[]): boolean =>
  options.length <= MAX_OPTIONS && dependOnOrder(shaped(options));

/** Whether they do so as "1 and 3" does, and never by letter. */
export function namesOthersByNumber(options: string[]): boolean {
  const naming = namingIn(shaped(options));
  return naming.some(({ shape }) => shape.includes('N')) && !naming.some(byLetter);
}

const stays = ({ shape }: Option): boolean => ABOUT_THE_REST.test(shape);

/** Some formats list the right answer first, where "all of the above" would have nothing above it. */
function settled(options: Option[]): Option[] {
  const [first, ...rest] = options;
  return first && stays(first) && !first.shape.includes('B') ? [...rest, first] : options;
}

/** The order for a place that shuffles every option or none. Null if they can all be shuffled. */
export function fixedOrderOf(texts: string[]): string[] | null {
  const options = shaped(texts);
  if (dependOnOrder(options)) return texts;
  return options.some(stays) ? settled(options).map(({ text }) => text) : null;
}

/** Shuffles formatted options, except those whose meaning depends on where they stand. */
export function orderOptions(texts: string[], random: Random): string[] {
  const options = shaped(texts);
  if (dependOnOrder(options)) return texts;
  // No option crosses one that speaks of those above or below it.
  const runs: Option[][] = [[]];
  for (const option of settled(options)) {
    runs.at(-1)?.push(option);
    if (stays(option) && /[UB]/.test(option.shape)) runs.push([]);
  }
  return runs.flatMap((run) => {
    const loose = shuffle(
      run.filter((option) => !stays(option)),
      random,
    );
    return run.flatMap((option) => (stays(option) ? option : loose.splice(0, 1))).map(({ text }) => text);
  });
}
