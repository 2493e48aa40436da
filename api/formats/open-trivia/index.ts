import { decodeHTMLStrict } from 'entities';
import { z } from 'zod';
import type { ReadQuestion } from '../shared/answers.ts';
import { NOT_TRIVIA } from '../shared/entry-reasons.ts';
import { itemLines, looksLikeJson, parseJson } from '../shared/json.ts';
import { percentDecoded } from '../shared/data-uri.ts';
import { questionOf } from '../shared/question-of.ts';
import { readEntries } from '../shared/read-entries.ts';
import type { Format } from '../shared/reading.ts';
import { BadEntry, type Warn } from '../shared/reasons.ts';
import { fromPlain, type RichText } from '../shared/rich-text.ts';
import { levelNamed, truthNamed } from '../shared/words.ts';

const field = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const Trivia = z.object({
  type: field.nullish(),
  difficulty: field.nullish(),
  category: field.nullish(),
  question: field,
  correct_answer: field,
  incorrect_answers: z.array(field),
});

/** Of its two URL encodings, the legacy one writes a space as a plus. Both write a real plus as %2B. */
const urlDecoded = (text: string): string => percentDecoded(text.replaceAll('+', ' '));

/** The service sends entities unless it is asked for base64 or URL encoding. */
function decoderFor({ type, question }: z.infer<typeof Trivia>): (text: string) => string {
  if (type === btoa('multiple') || type === btoa('boolean'))
    return (text) => Buffer.from(text, 'base64').toString();
  const isUrlEncoded = !/[\s?=]/.test(question) && /%[\dA-F]{2}|[a-z]{2}\+|\+[a-z]{2}/i.test(question);
  return isUrlEncoded ? urlDecoded : decodeHTMLStrict;
}

function readEntry(item: unknown, warn: Warn): ReadQuestion {
  const { data } = Trivia.safeParse(item);
  if (!data) throw new BadEntry(NOT_TRIVIA);
  const decode = decoderFor(data);
  const rich = (text: string): RichText => fromPlain(decode(text));
  const options = [data.correct_answer, ...data.incorrect_answers];
  if (options.length === 2 && truthNamed(decode(data.correct_answer)) === false) options.reverse();
  return questionOf(
    {
      text: rich(data.question),
      answers: {
        kind: 'SINGLE_CHOICE',
        options: options.map(rich),
        rightAnswers: [rich(data.correct_answer)],
      },
      subject: decode(data.category ?? ''),
      level: levelNamed(decode(data.difficulty ?? '')),
    },
    warn,
  );
}

const has = <Key extends string>(value: unknown, key: Key): value is Record<Key, unknown> =>
  typeof value === 'object' && value !== null && key in value;

/** The service's reply, or just its list of results. */
export const openTrivia: Format = {
  id: 'opentdb',
  sniff: ({ text }) => looksLikeJson(text) && text.includes('incorrect_answers'),
  async read({ text }, options) {
    const json = parseJson(text, options);
    const isReply = has(json, 'results');
    const items = isReply ? json.results : json;
    if (!Array.isArray(items) || !items.some((item) => has(item, 'incorrect_answers'))) return null;
    const lines = itemLines(text, isReply ? 'results' : null);
    const collector = await readEntries<unknown>(items, options, (item, into) =>
      into.question(lines.next().value ?? 1, (warn) => readEntry(item, warn)),
    );
    return collector.reading(this.id);
  },
};
