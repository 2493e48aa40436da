import { ESSAY, MATCHING, UNMARKED_ANSWER } from '../shared/entry-reasons.ts';
import {
  choiceAnswers,
  numberAnswers,
  textAnswers,
  weighted,
  type Answers,
  type Weighted,
} from '../shared/moodle/answers.ts';
import { moodleText } from '../shared/moodle/text.ts';
import { BadEntry } from '../shared/reasons.ts';
import { cutAt, masked, unescapeGift, withFormat } from './syntax.ts';

/** Among answers that have a line each, the ~ of `#About ~5 km` is part of the feedback. */
function withoutRoughly(mask: string): string {
  const quiet = mask.replace(/#.*/g, (feedback) => feedback.replace(/~(?=\d)/g, '_'));
  return /^[^\S\n]*~/m.test(quiet) && !/\S[^\S\n]*~/.test(quiet) ? quiet : mask;
}

/** Where each answer starts. People forget to escape the = of `x = 2`, so an = must also look like a mark. */
function marksOf(mask: string): number[] {
  const find = (pattern: RegExp): number[] =>
    [...mask.matchAll(pattern)].map((match) => match.index + match[0].length - 1);
  const wrong = find(/~/g);
  const leading = find(/^[^\S\n]*=/gm);
  const isOnePerLine =
    mask.includes('\n') && wrong.length > 0 && find(/^[^\S\n]*~/gm).length === wrong.length;
  const clear = isOnePerLine ? leading : [...new Set([...leading, ...find(/\s=(?=\S)/g)])];
  const all = find(/=/g);
  const lacksRight = clear.length === 0 && all.length === 1 && !/~\s*%\d/.test(mask);
  const isList = !mask.includes('\n') && (!/\S = /.test(mask) || mask.startsWith('= '));
  const takesAll = wrong.length > 0 ? lacksRight && (!isOnePerLine || mask.includes('~=')) : isList;
  return [...wrong, ...(takesAll ? all : clear)].sort((a, b) => a - b);
}

function answersIn(written: string): (Weighted & { mark: string })[] {
  const body = /^[=~]/.test(written) ? written : `=${written}`;
  const marks = marksOf(withoutRoughly(masked(body)));
  const parts = marks.map((start, index) => body.slice(start, marks[index + 1]).trim());
  const allHaveFeedback = parts.every((part) => part.includes('#'));
  return parts.map((part) => {
    const mark = part.charAt(0);
    // C# is a language or a note, not a C with empty feedback.
    const isSharp = !allHaveFeedback && /^.\s*[A-G]#$/.test(part);
    const answer = isSharp ? part.slice(1) : cutAt(part.slice(1), '#')[0];
    return { ...weighted(answer, mark === '='), mark };
  });
}

/** What stands between the braces, other than true or false and the general feedback. */
export function giftAnswers(body: string, format: string | undefined): Answers {
  if (!body) throw new BadEntry(ESSAY);
  if (body.startsWith('#'))
    return numberAnswers(
      answersIn(body.slice(1).trim()).map(({ text, weight }) => ({ text: unescapeGift(text), weight })),
    );
  if (/^[^=~].*~/s.test(masked(body))) throw new BadEntry(UNMARKED_ANSWER);
  const answers = answersIn(body);
  if (answers.some(({ mark }) => mark === '~')) {
    const options = answers.map(({ text: gift, weight }) => {
      const own = withFormat(gift, format);
      return { text: moodleText(own.text, own.format), weight };
    });
    return choiceAnswers(
      options,
      answers.some(({ mark }) => mark === '='),
    );
  }
  if (answers.length > 1 && answers.every(({ text }) => text.includes('->'))) throw new BadEntry(MATCHING);
  return textAnswers(answers.map(({ text, weight }) => ({ text: withFormat(text).text, weight })));
}
