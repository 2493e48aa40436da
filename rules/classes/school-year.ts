// What becomes of each class, and of its pupils, when a school year ends.

export const MAX_YEAR_NAME_LENGTH = 20;

export type Fate = 'MOVE_UP' | 'ARCHIVE' | 'LEAVE' | 'KEEP';

const NEW_YEAR_SETTLED_IN = 10;

/** The year that ends, or has just ended, on a date given as YYYY-MM-DD: "2026–27". */
export function yearEndingOn(date: string): string {
  const [year = 0, month = 0] = date.split('-').map(Number);
  const first = month >= NEW_YEAR_SETTLED_IN ? year : year - 1;
  return `${first}–${String(first + 1).slice(-2)}`;
}

/** Ways to write the first year, the second and so on. A name stays in the first that has its word. */
const ORDINALS = [
  '1r 2n 3r 4t 5è 6è 7è 8è 9è 10è',
  '1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th 11th 12th 13th',
  '1ro 2do 3ro 4to 5to 6to 7mo 8vo 9no',
  '1er 2on 3er 4rt 5è 6è',
  'primer segon tercer quart cinquè sisè',
  'primero segundo tercero cuarto quinto sexto',
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth',
].map((words) => words.split(' '));

/** Stages whose last year is known, youngest first. */
const STAGES = [
  { pattern: /^[PI] ?[345]\b|infantil/iu, last: 5 },
  { pattern: /prim[àa]ria|(?<!\p{L})(prim?|ep)(?!\p{L})/iu, last: 6 },
  { pattern: /(?<!\p{L})e\.?s\.?o(?!\p{L})/iu, last: 4 },
  { pattern: /(?<!\p{L})(batx|bach|b[ta]x|bat(?!\p{L}))/iu, last: 2 },
];

const SCHOOL_YEAR = /(?<!\d)(20\d\d|[2-9]\d)([-–/])(20\d\d|\d\d)(?!\d)/gu;
const WORD_OR_NUMBER = /(?<![\d\p{L}])\p{L}+|(?<!\d)(\d{1,2})(?!\d)(\p{Ll}+|\p{Lu}+(?= \S))?/gu;

function inCaseOf(model: string, word: string): string {
  if (model === model.toUpperCase()) return word.toUpperCase();
  return /^\p{Lu}/u.test(model) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}

/** The year of schooling in a name, and the name a year later. */
export function nextYearOf(name: string): { year: number; nextName: string } | null {
  const dated = name.replace(
    SCHOOL_YEAR,
    (_, from, dash, to) => `${Number(from) + 1}${dash}${Number(to) + 1}`,
  );
  const undated = dated.replace(SCHOOL_YEAR, (dates) => ' '.repeat(dates.length));
  for (const { 0: word, 1: digits, index } of undated.matchAll(WORD_OR_NUMBER)) {
    const replacing = (old: string, next: string): string =>
      dated.slice(0, index) + next + dated.slice(index + old.length);
    const series = ORDINALS.find((words) => words.includes(word.toLowerCase())) ?? [];
    const year = series.indexOf(word.toLowerCase()) + 1;
    if (year > 0) return { year, nextName: replacing(word, inCaseOf(word, series[year] ?? `${year + 1}`)) };
    if (digits) {
      const next = String(Number(digits) + 1).padStart(digits.length, '0');
      return { year: Number(digits), nextName: replacing(digits, next) };
    }
  }
  return null;
}

interface Named {
  name: string;
  isGroup: boolean;
}

/**
 * The school's groups move up, or all classes if it has none. The top year leaves. The last year of an earlier stage is
 * only archived, since some of it goes on, in other groups.
 */
export function proposeFates(classes: Named[]): { fate: Fate; nextName: string }[] {
  const hasGroups = classes.some(({ isGroup }) => isGroup);
  const read = classes.map(({ name, isGroup }) => ({
    ...{ year: 0, nextName: name, ...nextYearOf(name) },
    stage: STAGES.findIndex(({ pattern }) => pattern.test(name)),
    moves: isGroup || !hasGroups,
  }));
  const moving = read.filter(({ moves, year }) => moves && year > 0);
  const topStage = Math.max(...moving.map(({ stage }) => stage));
  const years = new Set(moving.filter(({ stage }) => stage < 0).map(({ year }) => year));
  // One year alone, as a single teacher has, says nothing about where the school ends.
  const highest = years.size > 1 ? Math.max(...years) : Infinity;
  return read.map(({ year, nextName, stage, moves }) => {
    if (!moves || year === 0) return { fate: 'ARCHIVE', nextName };
    if (year < (STAGES[stage]?.last ?? highest)) return { fate: 'MOVE_UP', nextName };
    return { fate: stage === topStage ? 'LEAVE' : 'ARCHIVE', nextName };
  });
}

/**
 * Whether a pupil leaves, given what becomes of each of their classes. Their group outweighs any other class. One whom
 * the school's sheet once listed, and who is in no group, leaves unless a class of theirs goes on.
 */
export function isLeaver(classes: { fate: Fate; isGroup: boolean }[], hasSchoolId: boolean): boolean {
  const groups = classes.filter(({ isGroup }) => isGroup);
  const deciding = groups.length > 0 ? groups : classes;
  if (deciding.some(({ fate }) => fate === 'MOVE_UP' || fate === 'KEEP')) return false;
  return deciding.some(({ fate }) => fate === 'LEAVE') || (hasSchoolId && groups.length === 0);
}
