import type { ColumnRole } from '../reading.ts';
import { folded } from '../words.ts';
import { indexOfLetter, type Row } from './grid.ts';

const HEADER_WITHIN_ROWS = 50;
const MAX_HEADER_LENGTH = 200;

/** `CorrectAnswer_2`, `correct answer 2` and `Correct-Answer2` all give the same words. */
export const wordsOf = (text: string): string =>
  folded(text.slice(0, MAX_HEADER_LENGTH).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    .replace(/\((e?s)\)|\/e?s\b/g, '')
    .replace(/\d+/g, ' $& ')
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .replace(/\b(de la|de l|del|de|d|of the|of) (?=\p{L}{3})/gu, '')
    .trim();

const ANSWER = '(answers?|ans|respuestas?|respost(a|es)|resp|r)';
const OPTION = '(options?|opt|op|choices?|opcio(ns|n|nes)?|alternativ(as?|es?))';
const EITHER = `(${ANSWER}|${OPTION})`;
const QUESTION = '(questions?|pregunt(as?|es)|q|enunciados?|enunciats?|cuestion|questio|prompt|stem)';
const RIGHT = '(correct([aoe]s?)?|right|accepted|aceptadas?|acceptad(a|es)|validas?|buena|bona)';
const WRONG =
  '(incorrect([aoe]s?)?|wrong|fals(as?|es)|errone(as?)|erroni(a|es)|distractor(s|es|as?)?|spares?|sobrant(s|es?)?)';
const FORM =
  '(letters?|letras?|lletr(a|es)|numbers?|numero|num|no|n|#|index|indice|position|posicion?|texto?)';
const IMAGE = '(image|imagen|imatge|img|picture|foto)';
const STATEMENT = '(statement|afirmacion?|enunciado|enunciat)';
const NUMERIC = `(${ANSWER}|valor|value|resultado|resultat|result) numeric[oa]?|numeric(al)? (answer|value|result)`;
const TRUTH =
  '(verdader[oa]|cierto|cert|vertader|veritat|true|[vtc])( [vtc1])?( or?)? (fals[oae]?|f)( [f0])?';
const NTH = '( #? ?\\d+| ?[a-j])';

const PATTERNS: [ColumnRole, string][] = [
  ['TEXT', `(texto? )?${QUESTION}( texto?| title)?|texto?|phrases?|frases?`],
  ['TEXT', `(texto? |question )?${STATEMENT}( ${QUESTION})?`],
  ['WRONG_ANSWER', `(${EITHER} )?${WRONG}( ${EITHER})?${NTH}?|${EITHER}${NTH} ${WRONG}`],
  ['RIGHT_ANSWER', `(${FORM} )?(${EITHER} )?${RIGHT}( ${EITHER})?( ${FORM})?( \\d+)?`],
  ['RIGHT_ANSWER', `${ANSWER}( key| ${FORM})?|solution|solucio(n|ns|nes)?|key|cla(ve|u)`],
  ['RIGHT_ANSWER', `(${RIGHT} )?(${NUMERIC})( ${RIGHT})?( \\d+)?`],
  ['RIGHT_ANSWER', `valor ${RIGHT}|${RIGHT} value|short answer|${ANSWER} (corta|curta|breu)( ${RIGHT})?`],
  ['RIGHT_ANSWER', `(${ANSWER} )?(${RIGHT} )?(${ANSWER} )?${TRUTH}`],
  ['OPTION', `${OPTION}|(${EITHER}|answer (option|choice))${NTH}|[a-j]|[1-9]`],
  ['EXPLANATION', `(answer |general )?(explanation|feedback)|explicacion?( ${ANSWER})?|rationale`],
  ['EXPLANATION', '(retroalimentacion?|retroaccio|justificacion?|comentario?)( general)?'],
  ['SUBJECT', 'subject|category|topic|ass?ignatura|materia|categoria|tema|unit|unidad|unitat|bloc|bloque'],
  ['LEVEL', '(difficulty )?level|difficulty|nivell?|(nivell? )?dificulta[dt]'],
  ['LANGUAGE', 'language|lang|locale|idioma|llengua|lengua'],
  ['KIND', `(question )?(kind|type)|(tipo|tipus)( ${QUESTION})?`],
  ['IMAGE_ALT', '(image )?alt( text)?|image description|texto? alternati(vo|u)|descripcion? ima(gen|tge)'],
  ['IMAGE', `((url|enlace|enllac) )?${IMAGE}( link| url| file)?( \\d+)?`],
  ['OPTION_IMAGE', `${IMAGE} [a-j]( \\d+)?`],
  ['DAMAGE', 'damage|dano|dany'],
  ['TOLERANCE', '(tolerance|tolerancia|(error )?margin|margen?)( error)?( \\d+)?'],
  [
    'TOLERANCE',
    '((accepted|allowed) error|error (permitido|permes|aceptado|acceptat|admitido|admes|maximo?))( \\d+)?',
  ],
  ['FORMATTED', 'formatted|con formato|amb format'],
  ['PAIR', '(pairs?|parell(a|es)|parejas?)( \\d+)?'],
  ['GAP', '(gap|blank|buit|forat|hueco)( \\d+)?'],
  ['UNIT', '(unit|unitat|unidad) (measure(ment)?|mesura|medida)'],
  ['SETTINGS', 'settings?|ajust(os|es?|aments)?'],
  ['PASSAGE', 'passage|reading( text| passage)?|(texto? )?lectura'],
  ['SOUND', '(sound|audio|so|sonido)( \\d+)?'],
  ['TRANSCRIPT', 'transcript(ion)?|transcripcion?'],
  ['TRANSLATION', 'word languages|idiomes paraula|idiomas palabra'],
  ['MISSING_MEDIA', 'missing media|(so|sonido) o video que falta'],
  ['FREE_PLAY', 'in free play|en joc lliure|en juego libre'],
  // Other tools' sheets have ids too.
  ['ID', 'speed mages id|id speed mages'],
];
const ROLES = PATTERNS.map(([role, pattern]) => ({ role, pattern: new RegExp(`^(${pattern})$`) }));

function roleOf(numbered: string): ColumnRole {
  const header = numbered.replace(/^\d\. (?=\p{L}{3})/u, '');
  // Templates add instructions: "Answer 1 - max 75 characters", "Answer 3\n(Optional)".
  const [name = ''] = header
    .slice(0, MAX_HEADER_LENGTH)
    .trim()
    .split(/\s[-–]\s|\n|\((?!e?s\))|\[/);
  const names = [wordsOf(header), wordsOf(name)];
  // The whole header first, so that "Answer 1 (wrong)" is not taken for "Answer 1".
  const found = names.map((words) => ROLES.find(({ pattern }) => pattern.test(words))?.role);
  return found[0] ?? found[1] ?? 'IGNORE';
}

export const ANSWER_ROLES: ColumnRole[] = [
  'OPTION',
  'RIGHT_ANSWER',
  'WRONG_ANSWER',
  'PAIR',
  'GAP',
  'MATCH_LEFT',
  'MATCH_RIGHT',
];

export const isPhraseHeader = (header: string): boolean => /^(phrase|frase)s?$/.test(wordsOf(header));

export const isQuestionHeader = (header: string): boolean =>
  roleOf(header) === 'TEXT' && !/^(texto?|phrases?|frases?)$/.test(wordsOf(header));

/** 3 for "Option C" and "Answer 3", and 0 for a header with no such label. */
export function placeOf(header: string): number {
  const [, digits, letter] = /^(?:\p{L}+ )??(?:(\d+)|([a-j]))(?: |$)/u.exec(wordsOf(header)) ?? [];
  return letter ? indexOfLetter(letter) + 1 : Number(digits ?? 0);
}

export const isNumericHeader = (header: string): boolean => new RegExp(NUMERIC).test(wordsOf(header));

export const isTruthHeader = (header: string): boolean =>
  new RegExp(`(^| )${TRUTH}( |$)`).test(wordsOf(header));

const LEFT_ITEM = new RegExp(
  `^((sub ?)?${QUESTION}|premis[ae]|item|elemento?|concept[oe]?|term(e|ino)?|left|izquierda|esquerra) (\\d+)$|^(pair|parella|pareja) \\d+ a$`,
);
const WEIGHT =
  /^(is correct|es correcta|fraction|fraccion?|weight|peso?|percent(age|atge)?|porcentaje|grade|calificacion|qualificacio|puntuacion?|points|puntos|punts|valor)\b/;

/** "Question 1, Answer 1, Question 2, Answer 2" are the pairs of a matching. */
function withPairs(roles: ColumnRole[], words: string[]): ColumnRole[] {
  const numberAt = (at: number): string | undefined => /\d+/.exec(words[at] ?? '')?.[0];
  const lefts = words.flatMap((name, at) =>
    LEFT_ITEM.test(name) && numberAt(at) === numberAt(at + 1) && !WEIGHT.test(words[at + 1] ?? '') ? at : [],
  );
  if (lefts.length < 2) return roles;
  return roles.map((role, at) =>
    lefts.includes(at) ? 'MATCH_LEFT' : lefts.includes(at - 1) ? 'MATCH_RIGHT' : role,
  );
}

/** In "Answer 1, Correct?, Answer 2, Correct?", each option has its own mark, and may have its own feedback. */
function withMarks(roles: ColumnRole[], headers: string[]): ColumnRole[] {
  const isMark = (at: number): boolean =>
    roles[at] === 'RIGHT_ANSWER' || headers[at]?.includes('%') || WEIGHT.test(wordsOf(headers[at] ?? ''));
  const follows = (at: number): boolean =>
    roles[at] !== 'OPTION' && (roles[at - 1] === 'OPTION' || (roles[at - 2] === 'OPTION' && !isMark(at - 1)));
  const marks = roles.flatMap((_, at) => (follows(at) && isMark(at) ? at : []));
  if (marks.length < 2) return roles;
  const [first, last] = [roles.indexOf('OPTION'), roles.lastIndexOf('OPTION')];
  const hasFeedbackEach = roles.slice(first, last).includes('EXPLANATION');
  return roles.map((role, at) => {
    if (marks.includes(at)) return 'IS_RIGHT';
    return role === 'EXPLANATION' && hasFeedbackEach && at > first && at <= last + 2 ? 'IGNORE' : role;
  });
}

/** Beside other answers, these are a pupil's result or the steps of a solution. */
function withLastResorts(roles: ColumnRole[], words: string[]): ColumnRole[] {
  if (roles.some((role) => ANSWER_ROLES.includes(role))) return roles;
  const resultAt = words.findIndex((name) => /^result(ado|at)?( correct[oe])?$/.test(name));
  if (resultAt >= 0) return roles.with(resultAt, 'RIGHT_ANSWER');
  return roles.map((role, at) =>
    /^(item|elemento?|step|paso?) \d+$/.test(words[at] ?? '') ? 'OPTION' : role,
  );
}

export function rolesOf(headers: string[]): ColumnRole[] {
  const words = headers.map(wordsOf);
  const roles = withLastResorts(withMarks(withPairs(headers.map(roleOf), words), headers), words);
  const isBareAnswer = (name: string): boolean => new RegExp(`^${ANSWER}$`).test(name);
  const bareAnswers = words.filter(isBareAnswer).length;
  const hasNamedOptions = roles.some((role, at) => role === 'OPTION' && (words[at]?.length ?? 0) > 1);
  const hasRight = roles.some((role, at) => role === 'RIGHT_ANSWER' && !isBareAnswer(words[at] ?? ''));
  // Options that start at the second come after a right answer that stands for the first.
  const firstPlace = Math.min(...headers.filter((_, at) => roles[at] === 'OPTION').map(placeOf));
  const areWrong = firstPlace === 2 && roles[roles.indexOf('OPTION') - 1] === 'RIGHT_ANSWER';
  const texts = words.filter((_, at) => roles[at] === 'TEXT');
  // Beside "Question text", a column "Question" or "Q" holds its number, and "Question title" its name.
  const rank = (name: string): number => (name.endsWith(' title') ? 'question'.length - 1 : name.length);
  const textAt = words.indexOf(texts.sort((one, other) => rank(other) - rank(one))[0] ?? '');
  return roles.map((role, at) => {
    const name = words[at] ?? '';
    if (role === 'TEXT' && at !== textAt) return 'IGNORE';
    if (role === 'OPTION' && name.length === 1 && hasNamedOptions) return 'IGNORE';
    if (role === 'OPTION' && areWrong) return 'WRONG_ANSWER';
    // Anywhere else, it is a unit of the course.
    if (
      /^uni(ts?|tats?|dad(es)?)$/.test(name) &&
      (roles[at - 1] === 'TOLERANCE' || isNumericHeader(headers[at - 1] ?? ''))
    )
      return 'UNIT';
    if (!isBareAnswer(name)) return role;
    if (hasRight) return hasNamedOptions ? 'IGNORE' : 'OPTION';
    return bareAnswers > 1 ? 'OPTION' : role;
  });
}

/** The first row that names a column of questions and one of answers, or a column of phrases. */
export function findHeader(rows: Row[]): { index: number; roles: ColumnRole[] } | null {
  for (const [index, { cells }] of rows.slice(0, HEADER_WITHIN_ROWS).entries()) {
    const roles = rolesOf(cells);
    if (!roles.includes('TEXT')) continue;
    const holdsPhrases = cells.some(isPhraseHeader) && roles.filter((role) => role !== 'IGNORE').length > 1;
    if (holdsPhrases || roles.some((role) => ANSWER_ROLES.includes(role))) return { index, roles };
  }
  return null;
}
