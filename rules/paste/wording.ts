// What a line's own words say about it, in Catalan, Spanish and English.
import type { Line } from './lines.ts';
import { Styled } from './styled.ts';

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
const END = '(?![\\p{L}\\p{N}])';
const starting = (words: string): RegExp => new RegExp(`^[¿¡(]?${anyOf(words)}${END}`, 'iu');
const having = (words: string): RegExp => new RegExp(`(?<!\\p{L})${anyOf(words)}${END}`, 'iu');

export const wordCount = (text: string): number => text.split(/\s+/).length;

export const BLANK = /_{2,}|\.{4,}|…{2,}/;

export const endsInQuestion = (text: string): boolean => /\?["”»)]?$/.test(text.slice(-2));

/** Whether it calls for an answer or for options. */
export const asks = (text: string): boolean =>
  /[?¿]/.test(text) || /(?:[:=…]|\.\.\.)$/.test(text.slice(-3)) || BLANK.test(text);

export const isSentence = (text: string): boolean => /[.!?…]["”»)]?$/.test(text.slice(-2));

export const startsLowercase = (text: string): boolean => /^\p{Ll}/u.test(text);

export const QUESTION_WORD =
  starting(`what which who whom whose when where why how qu[eèé] qui quin[as]? quines
  quant[as]? quantes quan on com per_qu[eè] cu[aá]l(?:es)? qui[eé]n(?:es)? cu[aá]nt[oa]s? cu[aá]ndo d[oó]nde c[oó]mo por_qu[eé]`);

/** The start of an order to the pupil. */
export const ORDER =
  starting(`choose select pick circle tick mark underline answer read write complete fill explain
  justify give show round translate calculate solve match say decide indicate use put listen look find simplify work_out
  tria trieu escull escolliu selecciona marca marqueu encercla encercleu assenyala subratlla respon responeu contesta
  contesteu llegeix llegiu escriu escriviu completa completeu omple explica justifica raona arrodoneix tradueix calcula
  resol relaciona digues indica posa escolta observa simplifica expressa elige elija escoge seleccione marque rodea
  señala subraya responde responda conteste lee lea escribe rellena razona redondea traduce resuelve di pon escucha expresa`);

export const ABOUT_A_TEXT = having(
  'texto? passage fragmento? lectura reading poema? story historia història cuento conte',
);

const ABOUT_ANSWERING =
  having(`answers? options? questions? letter choices? one respuestas? respost(?:a|es) opci[oó]n?
  opcion(?:s|es) pregunt(?:as?|es) cuestiones qüestions correcta lletra letra`);
const TURNS_IT_ROUND = having('not wrong incorrect[ao]?s? incorrectes no fals[ae]s? err[oò]ni?[ae]s?');
const ABOUT_THE_TEST = new RegExp(
  [
    starting(`instruc?cion(?:s|es) instructions? directions good_luck bona_sort molta_sort buena_suerte mucha_suerte
      here(?:_is|_are|['’]s) aqu[ií]_t(?:ens|ienes) sure of_course claro i_tant per_descomptat let_me_know
      would_you_like si_vols si_quieres espero i_hope`),
    having(`(?:each|every)_(?:question|(?:right_|correct_|wrong_)?answer) cada_(?:pregunta|resposta|respuesta|error|acierto|encert)
      calculators? calculadora (?:you_have|tens|teniu|tienes|tenéis|dispones_de|disposes_de)_\\d+_minut(?:e?s|os)(?=\\.?$|_(?:to|per|para))`),
  ]
    .map(({ source }) => source)
    .join('|'),
  'iu',
);
const LONGEST_INSTRUCTION = 300;

/** An instruction that any test could have, so that no question means less without it. */
export const isRoutine = (text: string): boolean =>
  text.length < LONGEST_INSTRUCTION &&
  (ABOUT_THE_TEST.test(text) ||
    (ORDER.test(text) && ABOUT_ANSWERING.test(text) && !TURNS_IT_ROUND.test(text)));

const FIELD =
  anyOf(`nom(?:_i_cognoms)? cognoms nombre(?:_y_apellidos)? apellidos (?:full_|student_|first_|last_)?name surname
  alumn[eoa](?:/a)? student data fecha date curs curso grupo? group class[e]? clase nota mark score grade qualificaci[oó]
  calificaci[oó]n puntuaci[oó]n? professora?(?:/a)? profesora?(?:/a)? teacher temps tiempo time durada duraci[oó]n`);
const FORM_FIELD = new RegExp(`^${FIELD}(?: ?:| ?[_.…]{3})`, 'i');
export const PAGE_NUMBER = /^(?:p[aàá]g(?:e|ina|\.)? ?\d+(?: ?(?:of|de|\/) ?\d+)?|- \d+ -)$/i;
/** What an online form prints between a question and its options. */
export const FORM_HINT =
  /^(?:mark only one oval|(?:check|tick) all that apply|marca s[oó]lo un óvalo|marqueu només un oval|selecciona todos los que correspondan|seleccioneu totes les opcions que corresponguin)\.?$/i;
const COLUMN_NAMES =
  /^(?:n\S{0,5}\s+|#\s+)?(?:questions?|pregunt(?:as?|es))\s*[\t,;|]\s*(?:answers?|respuestas?|respost(?:a|es))$/i;

export const namesColumns = (text: string): boolean => COLUMN_NAMES.test(text);

/** A place for a name or a date, a line to write on, a page number or a table's header. */
export const isFurniture = (text: string): boolean =>
  (FORM_FIELD.test(text) && !text.includes('?')) ||
  /^[_.…\s]{4,}$/.test(text) ||
  PAGE_NUMBER.test(text) ||
  COLUMN_NAMES.test(text);

const SECTION = new RegExp(
  `^(?:${anyOf('parte? secci[oó]n? section bloc bloque block apartat apartado tema unit unitat unidad lesson lli[cç][oó] lecci[oó]n')}` +
    ` (?:\\d+|[IVX]+|[A-H])(?= ?[.:)(–—-]|$|\\s\\s|\\t)|${anyOf('primera segona segunda tercera quarta cuarta')} parte?${END})`,
  'iu',
);

export const namesSection = (text: string): boolean => SECTION.test(text) && !text.includes('?');

export const TITLE_WORD =
  having(`test exam examen quiz prova prueba control q[uü]estionari cuestionario repàs repaso review
  avaluació evaluación worksheet fitxa ficha tema unit unitat unidad lesson vocabulari[o]? vocabulary vocab glossari
  glosario glossary word_list llista lista`);

export const TRUE_OR_FALSE = new RegExp(
  `(?<!\\p{L})${anyOf('true cert[ae]?s? ciert[oa]s? verdader[oa]?s? vertader[ae]?s? veritat verdad v t c')}` +
    `(?: \\(.\\))?(?: (?:or|o) | ?[/-] ?|\\s{2,}|\\t)(?:fals(?:[eoa]?s?|os)|f)(?: \\(.\\))?${END}`,
  'iu',
);

const CODE =
  /[{}]$|[)\w];$(?<=[=(].{0,200})|^(?:def|for|while|if|elif|else|class|function)\b.{0,200}[:{)]$|^(?:return|import|var|let|const|int|echo|print) \S|^[\w.]+\(.{0,200}\)$|^[\w.[\]]+ ?[-+*/]?= ?\S/;

export const looksLikeCode = ({ text, isCode }: Line): boolean => isCode || CODE.test(text.text);

/** The shortest line that may have been broken for lack of room. */
const FULL_LINE = 45;
const HANGING = / (?:of|the|and|or|with|de|del|la|el|los|las|les|els|con|amb|y|i)$|,$/;

/** Whether the break between two lines is only where the first ran out of room. */
export const isWrapped = (above: string, below: string): boolean =>
  !isSentence(above) &&
  !above.endsWith(':') &&
  !(above.includes('__') && below.includes('__') && above.length < FULL_LINE) &&
  (startsLowercase(below) ||
    above.length >= FULL_LINE ||
    (above.length > FULL_LINE / 2 && HANGING.test(above.slice(-6))));

/** Mends wrapped lines. Code keeps its indentation, and a list or a poem its breaks. */
export function joined(lines: Line[], startsItem: (line: Line) => boolean = () => false): Styled {
  const [first] = lines;
  if (first && lines.length === 1) return first.text;
  const hasCode = lines.some(looksLikeCode);
  return Styled.join(
    lines.flatMap((line, at) => {
      const above = lines[at - 1];
      if (!above) return line.text;
      const runsOn =
        !hasCode && !line.followsBlank && !startsItem(line) && isWrapped(above.text.text, line.text.text);
      const gap = runsOn ? ' ' : `${line.followsBlank ? '\n' : ''}\n${hasCode ? line.indent : ''}`;
      return [new Styled(gap).with(line.isCode && above.isCode ? { code: true } : {}), line.text];
    }),
  );
}
