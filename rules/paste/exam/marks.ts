// Which options are marked as right. A sign may be part of an option (`C++`, `*.txt`), so the whole test is asked.
import { groupBy } from '../../lists.ts';
import type { Style } from '../paste.ts';
import type { Styled } from '../styled.ts';

export interface Option {
  line: number;
  /** Its letter or number, from 1. Null for a bullet or a bare line. */
  value: number | null;
  /** As written, with the signs before it. */
  label: Styled;
  signs: string[];
  text: Styled;
}

/**
 * SURE is a mark wherever it is, and LIKELY where the question has no other. POSSIBLE is one if the test uses it
 * throughout, and FAINT only if other questions show that. WRONG is the cross on the other options.
 */
type Weight = 'SURE' | 'LIKELY' | 'POSSIBLE' | 'FAINT' | 'WRONG';

interface Mark {
  /** The same for one sign in one place. */
  id: string;
  weight: Weight;
  sign?: string;
  standsApart?: boolean;
  /** How many characters it takes at the text's start and at its end. */
  cut?: [start: number, end: number];
  /** How many of the last are a remark on the answer. */
  remark?: number;
}

export interface Marking {
  /** Without their marks. */
  texts: Styled[];
  /** The places of the right ones, for each kind of mark that the question has. */
  verdicts: number[][];
  remark?: Styled;
  /** An unusual sign that was taken for the mark. */
  sign?: string;
}

const TICK = '[✓✔✅☑☒✔🗸👈⭐★]';
const RIGHT =
  '(?:(?:la |the )?(?:respuesta |resposta |opci[oó]n? )?correct[ao]?(?: answer| option)?|right answer|answer|respuesta|resposta|soluci[oó]n?)';
const WRONG = '(?:[✗✘❌✖]|[-–—] (?:incorrect[ao]?|wrong)|[([](?:incorrect[ao]?|wrong|fals[aeo]?|f)[)\\]])';
const ARROW = '(?:<[-–—=]{1,3}|[←⬅⇐◄])';
const BRACKETED = `[([] ?(?:${RIGHT}|${TICK}|\\*)!? ?[)\\]]\\.?`;
const SURE_END = new RegExp(
  `(?:${BRACKETED}|${TICK}+(?: ?${RIGHT})?|(?:${ARROW}|→|->| [-–—]) ?(?=[cC])${RIGHT}|${ARROW} ?${RIGHT}| ${ARROW}|\\[x\\])$`,
  'iu',
);
/** A mark, and then why the option is right. */
const REMARKED = new RegExp(`(?:${BRACKETED}|[✓✔✅]) (?:[-–—:→] )?(\\S.*)$`, 'iu');
const SURE_START = new RegExp(`^(?:${BRACKETED}|${TICK}+|\\[x\\] )`, 'iu');
const SURE_SIGN = new RegExp(`^(?:${TICK}|[●◉■🔘]|[[(][x*✓✔][\\])])`, 'u');
const WRONG_END = new RegExp(`${WRONG}$`, 'iu');
const WRONG_START = new RegExp(`^(?:${WRONG}|[☐□○◯❑❏]|\\[ ?\\] |\\( ?\\) )`, 'iu');
const EMPTY_BOX_END = /(?:[☐□○◯❑❏]| \[ ?\]| \( \))$/;
const BULLET = /^(?:[-–—•◦▪▫□○◯⚪‣⁃·§❑❏☐o✗✘❌_]+|\[\]|\(\))$/u;
const WORD_END =
  /(?<=\s)(?:[xX]|ok|OK|s[ií]|CORRECT[AO]?|[([](?:[xXcCvVtT]|ok|OK|s[ií]|yes|right|true|certa?|verdader[ao]|bona|buena)[)\]])$/;
const SIGN_END = /[^\p{L}\p{N}\p{M}\s.,;:?…)\]}"'’”»_ǂ\ufffc]{1,3}$/u;
const SIGN_START = /^(?:\*{1,3}|[^\p{L}\p{N}\s.¿¡([{"'‘“«_ǂ\ufffc]{1,3}|[xX](?= (?:\p{L}{2}|\d))|\([xX]\))/u;
const STAR_IN_CODE =
  /^\*(?:\.|[p-r](?:$| ?[=;[)]))|^\*\*?(?:ptr|k?w?args)|\b(?:select|import|char|int|void|float|ls|rm) ?\*$|^.\*$|[.\\]\*$(?<=^\S{1,6})/iu;
const FUNCTION = /(?<!\p{L})(?:s[ie]n|cos|tan|tg|log|ln|[fgh]['’]?)$/u;
/** No mark is longer. */
const EDGE = 40;

function signMark(id: string, sign: string, text: string, neighbour: string, hugs: boolean): Mark | null {
  const mark = (weight: Weight): Mark => ({ id: `${id} ${sign}`, weight, sign, standsApart: !hugs });
  if (sign.startsWith('*')) return mark(text.length < EDGE && STAR_IN_CODE.test(text) ? 'FAINT' : 'LIKELY');
  if (/^\(x\)$/i.test(sign)) return mark(FUNCTION.test(neighbour) ? 'FAINT' : 'LIKELY');
  const isByNumber = id === 'start' ? /^\d/.test(neighbour) : /\d$/.test(neighbour);
  if (isByNumber && id === 'start' && /^[-−–±√]/.test(sign)) return null;
  if (isByNumber && /^[%€$£°]/.test(sign)) return mark('FAINT');
  const isBySymbol = hugs && /(?:^|\s)\p{L}{1,2}\d?$/u.test(id === 'end' ? neighbour : '');
  const isPartOfNumber =
    isByNumber && (id === 'start' ? hugs || /^[<>≤≥~≈x]$/.test(sign) : /^[!x]$/.test(sign));
  return mark(
    isBySymbol || isPartOfNumber || (hugs && /^[-!/<>]$|^<\/|^\/>/.test(sign)) ? 'FAINT' : 'POSSIBLE',
  );
}

function endMark(text: string): Mark | null {
  const edge = text.slice(-EDGE);
  const cut = (sign: string, mark: Mark | null): Mark | null =>
    mark && sign.length < text.length ? { ...mark, cut: [0, sign.length] } : null;
  const [remarked, remark] = REMARKED.exec(text) ?? [];
  if (remarked && !SURE_END.test(edge))
    return cut(remarked, { id: 'tick', weight: 'SURE', remark: remark?.length });
  const [sure] = SURE_END.exec(edge) ?? [];
  if (sure) {
    // As in `Paris ✅ (correct)`.
    const [also = ''] = /[ *✓✔✅]*$/u.exec(edge.slice(0, -sure.length)) ?? [];
    return cut(also + sure, { id: 'tick', weight: 'SURE' });
  }
  const [wrong] = WRONG_END.exec(edge) ?? EMPTY_BOX_END.exec(edge) ?? [];
  if (wrong) return cut(wrong, { id: 'cross', weight: 'WRONG' });
  const [sign] = WORD_END.exec(edge) ?? /\*{1,3}$/.exec(edge) ?? SIGN_END.exec(edge) ?? [];
  if (!sign) return null;
  const before = edge.slice(0, -sign.length);
  return cut(sign, signMark('end', sign, text, before.trimEnd(), !/\s$/.test(before)));
}

function startMark(text: string): Mark | null {
  const cut = (sign: string, mark: Mark | null): Mark | null =>
    mark && sign.length < text.length ? { ...mark, cut: [sign.length, 0] } : null;
  const [sure] = SURE_START.exec(text) ?? [];
  if (sure) return cut(sure, { id: 'tick', weight: 'SURE' });
  const [wrong] = WRONG_START.exec(text) ?? [];
  if (wrong) return cut(wrong, { id: 'cross', weight: 'WRONG' });
  const [sign] = SIGN_START.exec(text) ?? [];
  if (!sign) return null;
  const after = text.slice(sign.length, EDGE);
  return cut(sign, signMark('start', sign, text, after.trimStart(), !/^\s/.test(after)));
}

function wrapMark(text: string): Mark | null {
  const [, opening, inner = '', closing = ''] =
    /^([[{_#+=~]{1,2})(?=.*\p{L})(.+?)([\]}_#+=~]{1,2})$/u.exec(text.slice(0, 200)) ?? [];
  if (!opening || text.length >= 200 || /[[\]{}_]/.test(inner)) return null;
  return {
    id: `around ${opening}`,
    weight: 'POSSIBLE',
    sign: `${opening}…${closing}`,
    cut: [opening.length, closing.length],
  };
}

const ENDS_PLAINLY =
  /^[\p{L}\p{N}](?! )[^]*(?<![\s]\p{L}{1,2}|CORRECT[AO]?|[cC]orrect[ao]?|answer|option|wrong)(?<=[\p{L}\p{N}.])$/u;

/** Most options begin and end with a word, and need no more looking at. */
const edgeMarks = (text: string): Mark[] =>
  ENDS_PLAINLY.test(text) && !/[←⬅<✓✔✅)\]]/.test(text)
    ? []
    : [wrapMark(text), startMark(text), endMark(text)].filter((mark) => mark !== null);

const STYLES: [keyof Style, Weight][] = [
  ['bold', 'SURE'],
  ['underline', 'SURE'],
  ['highlight', 'SURE'],
  ['colour', 'SURE'],
  ['italic', 'POSSIBLE'],
];

function styleMarks(place: 'label' | 'text', inks: Style[]): Mark[] {
  if (inks.length === 0) return [];
  return STYLES.flatMap(([style, weight]) => {
    const count = inks.filter((ink) => ink[style]).length;
    if (count === 0) return [];
    const id = `${place} ${style} ${style === 'colour' ? inks.find(({ colour }) => colour)?.colour : ''}`;
    return { id, weight: count === inks.length ? weight : style === 'italic' ? 'FAINT' : 'POSSIBLE' };
  });
}

/** A sign before the label is no part of the option. Where every option has one, some are only bullets. */
function signMarks(signs: string[], all: Option[]): Mark[] {
  if (signs.length === 0) return [];
  const allHaveOne = all.every((option) => option.signs.length > 0);
  const starIsBullet =
    allHaveOne &&
    !all.some((option) => option.signs.some((sign) => BULLET.test(sign))) &&
    all.some((option) => option.signs[0] !== '*');
  return signs.flatMap((sign): Mark | [] => {
    if (BULLET.test(sign))
      return allHaveOne || /^[✗✘❌_]/.test(sign) ? [] : { id: `before ${sign}`, weight: 'POSSIBLE', sign };
    if (sign === '*' && starIsBullet) return [];
    return SURE_SIGN.test(sign) ? { id: 'tick', weight: 'SURE' } : { id: `before ${sign}`, weight: 'SURE' };
  });
}

/** For telling options from other lines, before the test's own habits are known. */
export const hasSureMark = (text: Styled, signs: string[] = []): boolean =>
  signs.some((sign) => SURE_SIGN.test(sign)) ||
  edgeMarks(text.shielded).some(({ weight }) => weight === 'SURE' || weight === 'LIKELY');

/** One kind of mark in one question. */
interface Use {
  id: string;
  weight: Weight;
  marks: (Mark & { place: number })[];
}

const WEIGHTS: Weight[] = ['SURE', 'LIKELY', 'POSSIBLE', 'FAINT', 'WRONG'];

function usesIn(options: Option[]): Use[] {
  const all = options
    .slice(0, EDGE)
    .flatMap(({ label, signs, text }, place) =>
      [
        ...signMarks(signs, options),
        ...edgeMarks(text.shielded),
        ...styleMarks('label', label.inks),
        ...styleMarks('text', text.inks),
      ].map((mark) => ({ ...mark, place })),
    );
  if (all.length === 0) return [];
  const uses = [...groupBy(all, ({ id }) => id)].map(([id, own]) => {
    const weight = WEIGHTS.find((one) => own.some((mark) => mark.weight === one)) ?? 'FAINT';
    // Beside `Java #`, the sign of `C#` is its own.
    return {
      id,
      weight,
      marks: own.filter((mark) => mark.weight === weight || (mark.sign && mark.weight !== 'FAINT')),
    };
  });
  const colours = uses.filter(({ id }) => id.includes(' colour ')).length;
  return uses.filter(({ id, weight, marks }) => {
    const count = new Set(marks.map(({ place }) => place)).size;
    // Where the wrong options have a colour too, the right one's is the rarer.
    if (id.includes(' colour ') && colours > 1 && count * 2 >= options.length) return false;
    return count < options.length || weight === 'WRONG';
  });
}

const THROUGHOUT = 0.6;
const ENOUGH_TO_BE_NO_CHANCE = 5;

/** `uses` are all those of one mark, among the `open` questions that have no sure one. */
function isHabit(uses: Use[], open: number, questions: number): boolean {
  const [first] = uses;
  const once = uses.filter(({ marks }) => marks.length === 1).length;
  if (!first || first.weight === 'WRONG' || (once * 2 < uses.length && first.weight !== 'LIKELY'))
    return false;
  if (once === open && once >= (first.id === 'end !' ? 3 : ENOUGH_TO_BE_NO_CHANCE)) return true;
  if (questions === 1)
    return (
      first.weight === 'POSSIBLE' && /^end \P{L}/u.test(first.id) && first.marks[0]?.standsApart === true
    );
  const isClear = uses.some(({ weight }) => weight !== 'FAINT');
  return isClear && uses.length > 1 && uses.length >= THROUGHOUT * open && open * 2 >= questions;
}

/** The id of the doubtful mark that the test uses throughout, if any. */
function habitOf(questions: Use[][]): string | undefined {
  const open = questions.filter((uses) => uses.every(({ weight }) => weight !== 'SURE'));
  const habits = [...groupBy(open.flat(), ({ id }) => id).values()].filter((uses) =>
    isHabit(uses, open.length, questions.length),
  );
  return habits.sort((one, other) => other.length - one.length)[0]?.[0]?.id;
}

function markingOf(options: Option[], uses: Use[], habit: string | undefined, isAnswered: boolean): Marking {
  // Where the answer is given, a lone star that touches its option, as in `ab*`, is part of it.
  const isLikely = ({ weight, marks }: Use): boolean =>
    weight === 'LIKELY' && (!isAnswered || marks.some((mark) => mark.standsApart));
  const firm = uses.filter(({ id, weight }) => weight === 'SURE' || id === habit);
  const chosen = firm.length > 0 ? firm : uses.filter(isLikely);
  const placesOf = ({ marks }: Use): number[] => [...new Set(marks.map(({ place }) => place))];
  const verdicts = chosen.map(placesOf);
  const echoes = uses.filter(
    (use) => use.weight === 'LIKELY' && placesOf(use).join() === verdicts[0]?.join(),
  );
  const crosses = uses.filter(
    // Only a cross on all the others is one: `(f)` may be a gender.
    ({ weight, marks }) => weight === 'WRONG' && marks.length + (verdicts[0]?.length ?? 0) >= options.length,
  );
  const marks = [...chosen, ...echoes, ...crosses].flatMap((use) => use.marks);
  const texts = options.map(({ text }, place) => {
    const cuts = marks.flatMap((mark) => (mark.place === place && mark.cut ? [mark.cut] : []));
    if (cuts.length === 0) return text;
    const [start, end] = [Math.max(...cuts.map(([from]) => from)), Math.max(...cuts.map(([, to]) => to))];
    return text.slice(start, text.text.length - end).trim();
  });
  const unusual = chosen.find(({ weight }) => weight === 'POSSIBLE' || weight === 'FAINT')?.marks[0]?.sign;
  const { place = 0, remark } = marks.find((mark) => mark.remark) ?? {};
  return {
    texts,
    verdicts,
    remark: remark ? options[place]?.text.slice(-remark) : undefined,
    sign: unusual === '*' ? undefined : unusual,
  };
}

export function markingsOf(questions: { options: Option[]; answers: unknown[] }[]): Marking[] {
  const uses = questions.map(({ options }) => usesIn(options));
  const habit = habitOf(uses);
  return questions.map(({ options, answers }, at) =>
    markingOf(options, uses[at] ?? [], habit, answers.length > 0),
  );
}
