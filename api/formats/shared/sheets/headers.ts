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
const NTH = '( #? ?\\d+| ?[a-j])';

const PATTERNS: [ColumnRole, string][] = [
  ['TEXT', `(texto? )?${QUESTION}( texto?| title)?|texto?|phrases?|frases?`],
  ['WRONG_ANSWER', `(${EITHER} )?${WRONG}( ${EITHER})?${NTH}?|${EITHER}${NTH} ${WRONG}`],
  ['RIGHT_ANSWER', `(${FORM} )?(${EITHER} )?${RIGHT}( ${EITHER})?( ${FORM})?( \\d+)?`],
  ['RIGHT_ANSWER', `${ANSWER}( key| ${FORM})?|solution|solucio(n|ns|nes)?|key|cla(ve|u)`],
  ['OPTION', `${OPTION}|(${EITHER}|answer (option|choice))${NTH}|[a-j]|[1-9]`],
  ['EXPLANATION', `(answer |general )?(explanation|feedback)|explicacion?( ${ANSWER})?|rationale`],
  ['EXPLANATION', 'retroalimentacion?|retroaccio|justificacion?|comentario?'],
  ['SUBJECT', 'subject|category|topic|ass?ignatura|materia|categoria|tema|unit|unidad|unitat|bloc|bloque'],
  ['LEVEL', '(difficulty )?level|difficulty|nivell?|(nivell? )?dificulta[dt]'],
  ['LANGUAGE', 'language|lang|locale|idioma|llengua|lengua'],
  ['KIND', `(question )?(kind|type)|(tipo|tipus)( ${QUESTION})?`],
  ['IMAGE_ALT', '(image )?alt( text)?|image description|texto? alternati(vo|u)|descripcion? ima(gen|tge)'],
  ['IMAGE', `((url|enlace|enllac) )?${IMAGE}( link| url| file)?( \\d+)?`],
  ['OPTION_IMAGE', `${IMAGE} [a-j]( \\d+)?`],
  ['DAMAGE', 'damage|dano|dany'],
  ['TOLERANCE', '(tolerance|tolerancia|margin|margen?)( \\d+)?'],
  ['FORMATTED', 'formatted|con formato|amb format'],
  ['PAIR', '(pairs?|parell(a|es)|parejas?)( \\d+)?'],
  ['GAP', '(gap|blank|buit|forat|hueco)( \\d+)?'],
  ['UNIT', '(unit|unitat|unidad) (measure(ment)?|mesura|medida)'],
  ['SETTINGS', 'settings?|ajust(os|es?|aments)?'],
  ['PASSAGE', 'passage|reading( text| passage)?|(texto? )?lectura'],
  ['SOUND', '(sound|audio|so|sonido)( \\d+)?'],
  ['TRANSCRIPT', 'transcript(ion)?|transcripcion?'],
];
const ROLES = PATTERNS.map(([role, pattern]) => ({ role, pattern: new RegExp(`^(${pattern})$`) }));

function roleOf(header: string): ColumnRole {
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

export const ANSWER_ROLES: ColumnRole[] = ['OPTION', 'RIGHT_ANSWER', 'WRONG_ANSWER', 'PAIR', 'GAP'];

export const isPhraseHeader = (header: string): boolean => /^(phrase|frase)s?$/.test(wordsOf(header));

/** 3 for "Option C" and "Answer 3", and 0 for a header with no such label. */
export function placeOf(header: string): number {
  const [, digits, letter] = /^(?:\p{L}+ )??(?:(\d+)|([a-j]))(?: |$)/u.exec(wordsOf(header)) ?? [];
  return letter ? indexOfLetter(letter) + 1 : Number(digits ?? 0);
}

export function rolesOf(headers: string[]): ColumnRole[] {
  const words = headers.map(wordsOf);
  const roles = headers.map(roleOf);
  const isBareAnswer = (name: string): boolean => new RegExp(`^${ANSWER}$`).test(name);
  const bareAnswers = words.filter(isBareAnswer).length;
  const hasNamedOptions = roles.some((role, at) => role === 'OPTION' && (words[at]?.length ?? 0) > 1);
  const hasRight = roles.some((role, at) => role === 'RIGHT_ANSWER' && !isBareAnswer(words[at] ?? ''));
  // Options that start at the second come after a right answer that stands for the first.
  const firstPlace = Math.min(...headers.filter((_, at) => roles[at] === 'OPTION').map(placeOf));
  const areWrong = firstPlace === 2 && roles[roles.indexOf('OPTION') - 1] === 'RIGHT_ANSWER';
  const texts = words.filter((_, at) => roles[at] === 'TEXT');
  // Beside "Question text", a column "Question" or "Q" holds its number.
  const textAt = words.indexOf(texts.sort((one, other) => other.length - one.length)[0] ?? '');
  return roles.map((role, at) => {
    const name = words[at] ?? '';
    if (role === 'TEXT' && at !== textAt) return 'IGNORE';
    if (role === 'OPTION' && name.length === 1 && hasNamedOptions) return 'IGNORE';
    if (role === 'OPTION' && areWrong) return 'WRONG_ANSWER';
    // Anywhere else, it is a unit of the course.
    if (/^uni(t|tat|dad)$/.test(name) && roles[at - 1] === 'TOLERANCE') return 'UNIT';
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

const TOOLS: [string, RegExp][] = [
  ['kahoot', /\|answer 1 max \d+ characters/],
  ['blooket', /\|question #\|question text\|answer 1/],
  ['quizizz', /\|question text\|question type\|option 1/],
  ['gimkit', /^\|question\|correct answer\|incorrect answer 1/],
];

/** The quiz tool whose template has these headers. */
export function toolOf(headers: string[]): string | null {
  const words = `|${headers.map(wordsOf).join('|')}`;
  return TOOLS.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}
