import { MAX_DAMAGE } from '../../../../rules/content/limits.ts';
import type { Level } from '../../../../rules/level.ts';
import type { Translation } from '../../../../rules/questions/kinds/text.ts';
import { parseNumber } from '../../../../rules/questions/numbers.ts';
import type { QuestionKind } from '../../../../rules/questions/question.ts';
import type { Warn } from '../reasons.ts';
import { folded, levelNamed, truthNamed } from '../words.ts';
import { MAX_COLUMNS } from './grid.ts';
import { wordsOf } from './headers.ts';
import { valueIgnored } from './reasons.ts';

type NamedKind = QuestionKind | 'PHRASE';

/** Tried in order. Most tools call both choices "multiple choice", so the answers can still make a single one multiple. */
const KIND_WORDS: Record<NamedKind, RegExp> = {
  PHRASE: /^(phrase|frase)$/,
  MULTIPLE_CHOICE:
    /^(check ?box(es)?|multi(ple)? ?(select|response|answers?)|casillas|caselles|varias respuestas|diverses respostes)$/,
  NUMBER: /^(number|numeric(al|[aoe]?s?)|numero|nombre)$/,
  TEXT: /^(texto?|fill in( the)? blanks?|short ?answers?|type answer|typing|respuestas? cortas?|respost(a|es) (curt(a|es)|breus?))$/,
  ORDER: /^((re|put in )?order(ing)?|sequence|(re)?orden(ar?|acion|acio)?|ordre)$/,
  MATCH: /^(match(ing)?( pairs)?|pairs|(emparej|aparell)(ar?|amiento|ament)|relacionar?|parejas|parelles)$/,
  GAPS: /^((fill (in )?(the )?)?gaps|cloze|(ompl(ir|e) (els )?)?(buits|forats)|(rellenar? (los )?)?huecos)$/,
  SINGLE_CHOICE:
    /choice|opcion?|eleccion?|seleccion?|^(multiple|single|quiz|test|mcq?|boolean|[tv] ?f)$|fals/,
};
const NAMED_KINDS = Object.keys(KIND_WORDS) as NamedKind[];
const UNPLAYABLE =
  /^(poll|survey|draw|open ended|essay|slide|word cloud|en[cq]uesta|ensayo|assaig|respuesta abierta|resposta oberta)$/;

/** Null when the cell does not tell, which leaves it to the answers. */
export function kindIn(cell: string): NamedKind | null {
  const words = wordsOf(cell);
  return NAMED_KINDS.find((kind) => kind === cell || KIND_WORDS[kind].test(words)) ?? null;
}

export const isUnplayable = (kind: string): boolean => UNPLAYABLE.test(wordsOf(kind));

export const isTrueFalse = (kind: string): boolean => /fals|^(boolean|[tv] ?f)$/.test(wordsOf(kind));

/** A detail that cannot be understood costs a warning, not the entry. */
function detail<T>(read: (cell: string) => T | null): (cell: string, warn: Warn) => T | null {
  return (cell, warn) => {
    const value = cell ? read(cell.normalize('NFKC').replace(/\.$/, '')) : null;
    if (cell && value === null) warn(valueIgnored(cell));
    return value;
  };
}

const LANGUAGE_NAMES: [string, RegExp][] = [
  ['ca', /^(cat|catala|catalan|valencia|valenciano)$/],
  ['es', /^(esp|spa|spanish|espanol|espanyol|castellano|castella)$/],
  ['en', /^(eng|english|ingles|angles)$/],
];
const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{2,8}){0,3}$/i;

export const levelIn = detail<Level>(levelNamed);

function tagIn(cell: string): string | null {
  const tag = cell.replace('_', '-').replace(/^[a-z]+/i, (code) => code.toLowerCase());
  const named = LANGUAGE_NAMES.find(([, names]) => names.test(folded(cell)))?.[0];
  return named ?? (LANGUAGE_TAG.test(tag) ? tag : null);
}

export const languageIn = detail(tagIn);

/** `en → ca`. */
export const translationIn = detail<Translation>((cell) => {
  const [from, to] = cell.split(/→|-?>/, 2).map((side) => tagIn(side.trim()));
  return from && to ? { from, to } : null;
});

export const damageIn = detail((cell) => {
  const damage = parseNumber(cell) ?? 0;
  return Number.isInteger(damage) && damage > 0 && damage <= MAX_DAMAGE ? damage : null;
});

/** The items of a cell that holds a whole list: `a|b`, one a line, `a; b`, `a, b` or `["a", "b"]`. */
export function itemsIn(cell: string): string[] {
  const [, quoted] = /^\s*\[\s*["'](.*)["']\s*\]\s*$/s.exec(cell) ?? [];
  const separator = ['|', '\n', ';'].find((each) => cell.includes(each)) ?? ', ';
  return quoted?.split(/["'], ?["']/, MAX_COLUMNS) ?? cell.split(separator, MAX_COLUMNS);
}

export function yesOrNo(cell: string): boolean | null {
  if (/^(yes|si|1(\.0+)?)$/.test(folded(cell))) return true;
  return /^(no|0(\.0+)?)$/.test(folded(cell)) ? false : truthNamed(cell);
}
