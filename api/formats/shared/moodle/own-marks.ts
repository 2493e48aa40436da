// What our own exports say in tags, which Moodle keeps and ignores, so that a question comes back as it went out.
import { decodeHTMLStrict } from 'entities';
import { groupBy } from '../../../../rules/lists.ts';
import { plainText } from '../../../../rules/questions/formatting.ts';
import { keyValue } from '../../../../rules/questions/numbers.ts';
import { comparable, isSpelledAs } from '../../../../rules/questions/spelling.ts';
import type { Answers, GapAnswers, ReadQuestion } from '../answers.ts';
import type { RichText } from '../rich-text.ts';

export const HIDDEN_TAG = 'assignments-only';

/** What can be said of a question's answers, or of one gap's. */
export type Mark =
  | 'exact-typing'
  | 'optional-accents'
  | 'lowest-terms'
  /** A short answer that stands for a number. */
  | 'fraction-key'
  /** Its accepted answers are followed by `spellingsOf` each. */
  | 'other-spellings'
  /** Unless Moodle has a place for it, it follows the blank in brackets. */
  | 'has-unit';

/** A gap is known by its place in the text, from 1. */
export const tagOf = (mark: Mark, gap?: number): string => (gap ? `${mark}-${gap}` : mark);

const TRANSCRIPT = /<blockquote class="transcript">([^<]*(?:<br>[^<]*)*)<\/blockquote>/;
const APOSTROPHES = /['’‘´ʼ]/g;
const UNIT = String.raw` \(((?:[^()]|\([^()]{0,99}\)){1,99})\)`;

/** What keyboards and phones make of a key. The game accepts them all, and Moodle only those that it is given. */
export function spellingsOf(
  key: string,
  { isExact, accentsOptional }: { isExact?: boolean | null; accentsOptional?: boolean | null },
): string[] {
  const strictness = {
    caseCounts: true,
    isExact: Boolean(isExact),
    accentsOptional: Boolean(accentsOptional),
  };
  const plain = comparable(key, { caseCounts: true });
  const [ending = ''] = /[.!?]$/.exec(key) ?? [];
  const forms = [key, plain + ending, plain, plain.replace(/(?<=l)·(?=l)/gi, '.')]
    .filter((form) => !form.includes('\n'))
    .flatMap((form) => [form, comparable(form, { ...strictness, isExact: true })])
    .flatMap((form) => [form, form.replace(APOSTROPHES, "'"), form.replace(APOSTROPHES, '’')]);
  return [...new Set(forms)].filter((form) => form !== key && isSpelledAs(key, form, strictness));
}

/** Only if they are just as they were written: a key that has been corrected since leaves them all in. */
function withoutSpellings(part: Answers | GapAnswers): string[] {
  const keys = part.rightAnswers;
  const added: string[] = [];
  for (const [index, key] of keys.entries()) {
    added.push(...spellingsOf(key, part));
    if (index + 1 + added.length < keys.length) continue;
    return JSON.stringify(keys.slice(index + 1)) === JSON.stringify(added) ? keys.slice(0, index + 1) : keys;
  }
  return keys;
}

function restored<Part extends Answers | GapAnswers>(read: Part, has: (mark: Mark) => boolean): Part {
  const part = {
    ...read,
    ...(has('exact-typing') && { isExact: true }),
    ...(has('optional-accents') && { accentsOptional: true }),
    ...(has('lowest-terms') && { mustBeSimplified: true }),
  };
  if (part.kind !== 'TEXT') return part;
  if (has('other-spellings')) return { ...part, rightAnswers: withoutSpellings(part) };
  const byValue = has('fraction-key') && groupBy(part.rightAnswers, keyValue);
  if (!byValue || byValue.has(null)) return part;
  return { ...part, kind: 'NUMBER', rightAnswers: [...byValue.values()].map(([first = '']) => first) };
}

export function withOwnMarks(read: ReadQuestion, tags: string[]): ReadQuestion {
  let { text } = read;
  function marked<Part extends Answers | GapAnswers>(one: Part, gap?: number): Part {
    const has = (mark: Mark): boolean => tags.includes(tagOf(mark, gap));
    const part = restored(one, has);
    if (!has('has-unit') || part.kind !== 'NUMBER' || part.unit) return part;
    // A blank on a line of its own was added with the unit.
    const blank = gap ? String.raw`(?<=\[\[${gap}]])` : String.raw`(?:(?:\n|<br>)_{5}|(?<=_{5}))`;
    const written = new RegExp(blank + UNIT);
    const [, unit] = written.exec(text) ?? [];
    if (!unit) return part;
    text = text.replace(written, '');
    return { ...part, unit: plainText(unit, read.formatted) };
  }
  const question = marked(read);
  const gaps = read.gaps?.map((gap, index) => marked(gap, index + 1));
  return {
    ...question,
    text,
    ...(gaps && { gaps }),
    ...(tags.includes(HIDDEN_TAG) && { inFreePlay: false }),
  };
}

/** A transcript gives the answer away, so it goes in the general feedback, which Moodle shows afterwards. */
export const transcriptTag = (html: string): string => `<blockquote class="transcript">${html}</blockquote>`;

/** The feedback without a transcript, and a function that gives that to the sound of the question's text. */
export function cutTranscript(feedback: string): [rest: string, transcribed: (text: RichText) => RichText] {
  const [tag = '', html] = TRANSCRIPT.exec(feedback) ?? [];
  if (!html) return [feedback, (text) => text];
  const transcript = decodeHTMLStrict(html.replaceAll('<br>', '\n'));
  return [
    feedback.replace(tag, ''),
    (text) => ({ ...text, media: text.media.map((link) => ({ ...link, transcript })) }),
  ];
}
