// What a teacher changes in a preview, and how it stays with its question while the source is read again.
import { groupBy } from '../../../../rules/lists.ts';
import type { WrittenQuestion } from '../../../../rules/questions/question.ts';

const FIELDS = ['kind', 'text', 'passage', 'explanation', 'rightAnswers', 'pairs', 'gaps', 'spares'] as const;

export interface Changes extends Partial<Pick<WrittenQuestion, (typeof FIELDS)[number] | 'options'>> {
  /** A choice's key, by place, since the options' texts may be changing too. */
  rightPlaces?: number[];
  leaveOut?: boolean;
}

/** What tells a question from the others. */
type Words = [text: string, options: string[], passage: string];

export interface Correction {
  /** The question as it was read when it was corrected. */
  base: WrittenQuestion;
  changes: Changes;
  /** The question that it was last with: its words, and how many before it have the same. */
  words: Words;
  twins: number;
}

export interface Placed {
  /** By the place of their question. */
  byPlace: Map<number, Correction>;
  /** Their question is gone, and may be typed or pasted back. */
  waiting: Correction[];
}

/** A keystroke rewords one question, or parts it in two. More at once are another text. */
const MOST_REWORDED = 2;
const MOST_WAITING = 500;

const same = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

const wordsOf = ({ text, options, passage }: WrittenQuestion): Words => [text, options ?? [], passage ?? ''];

export const rightPlacesOf = ({ options, rightAnswers }: WrittenQuestion): number[] =>
  (options ?? []).flatMap((option, place) => (rightAnswers?.includes(option) ? [place] : []));

/** Where an option has gone: to its own text, or else it has been retyped in its place. -1 if neither. */
function placeNow(before: string[], now: string[], place: number): number {
  const moved = now.indexOf(before[place] ?? '');
  const retyped = now[place];
  return moved >= 0 || retyped === undefined || before.includes(retyped) ? moved : place;
}

/** The changes that still hold for the question as it is read now. Where the source has changed too, it wins. */
export function changesFor({ base, changes }: Correction, read: WrittenQuestion): Changes {
  const [before, now] = [base.options ?? [], read.options ?? []];
  const moved = (places: number[]): number[] => places.map((place) => placeNow(before, now, place));
  const held: Changes = Object.fromEntries(
    FIELDS.filter((field) => field in changes && same(base[field], read[field])).map((field) => [
      field,
      changes[field],
    ]),
  );
  if (changes.leaveOut) held.leaveOut = true;
  if (changes.options)
    held.options = now.map((option) => changes.options?.[before.indexOf(option)] ?? option);
  const rightPlaces = changes.rightPlaces && moved(changes.rightPlaces);
  const isMarkedAlike = same(moved(rightPlacesOf(base)).sort(), rightPlacesOf(read));
  if (rightPlaces && isMarkedAlike && !rightPlaces.includes(-1)) held.rightPlaces = rightPlaces;
  return held;
}

/** Adds to the correction of the question at this place. */
export function withChanges(
  { byPlace, waiting }: Placed,
  questions: WrittenQuestion[],
  place: number,
  more: Changes,
): Placed {
  const [base, last] = [questions[place], byPlace.get(place)];
  if (!base) return { byPlace, waiting };
  const words = wordsOf(base);
  const isTwin = (one: WrittenQuestion): boolean => one.text === base.text && same(wordsOf(one), words);
  const changes = { ...(last && changesFor(last, base)), ...more };
  const twins = questions.slice(0, place).filter(isTwin).length;
  return { byPlace: new Map(byPlace).set(place, { base, changes, words, twins }), waiting };
}

/** Whether most of the shorter text is still at the two ends of the other. */
function isEditOf(one: string, other: string): boolean {
  const shorter = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shorter && one[start] === other[start]) start++;
  while (end < shorter - start && one.at(-1 - end) === other.at(-1 - end)) end++;
  return 2 * (start + end) > shorter;
}

function isReworded([text, options]: Words, [newText, newOptions]: Words): boolean {
  if (text !== newText) return same(options, newOptions) && isEditOf(text, newText);
  const shared = options.filter((option) => newOptions.includes(option)).length;
  return shared >= Math.min(options.length, newOptions.length) - 1;
}

/**
 * Finds each correction's question in a new reading. Only a question that the last reading lacked can be a rewording,
 * so that deleting one never passes its key to another that looks like it.
 */
export function placed(corrections: Correction[], before: WrittenQuestion[], now: WrittenQuestion[]): Placed {
  const byPlace = new Map<number, Correction>();
  if (corrections.length === 0) return { byPlace, waiting: [] };
  const all = now.map((question, place) => ({ place, words: wordsOf(question) }));
  const byWords = groupBy(all, ({ words }) => JSON.stringify(words));
  const lost = corrections.filter((correction) => {
    const found = byWords.get(JSON.stringify(correction.words))?.[correction.twins];
    if (found && !byPlace.has(found.place)) byPlace.set(found.place, correction);
    return !found;
  });
  if (lost.length === 0) return { byPlace, waiting: [] };

  for (const question of before) byWords.delete(JSON.stringify(wordsOf(question)));
  const fresh = [...byWords.values()].flatMap((group) => group.map((one, twins) => ({ ...one, twins })));
  const isTyping = fresh.length <= MOST_REWORDED;
  const waiting = lost.filter((correction) => {
    const [text, options] = correction.words;
    const found = fresh.find(
      ({ place, words }) =>
        !byPlace.has(place) &&
        (isTyping ? isReworded(correction.words, words) : words[0] === text && same(words[1], options)),
    );
    if (found) byPlace.set(found.place, { ...correction, words: found.words, twins: found.twins });
    return !found;
  });
  return { byPlace, waiting: waiting.slice(0, MOST_WAITING) };
}

/** Those that are in place come first, so that they are the first to find their question again. */
export const correctionsIn = ({ byPlace, waiting }: Placed): Correction[] => [
  ...byPlace.values(),
  ...waiting,
];
