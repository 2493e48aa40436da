// A question as a data file has it.
import { z } from 'zod';
import { LEVELS } from '../../../rules/level.ts';
import { QUESTION_FAULTS, tidy, transcriptFault } from '../../../rules/questions/faults.ts';
import { ENTRIES } from '../../../rules/questions/kind.ts';
import {
  contentOf,
  QUESTION_KINDS,
  questionFault,
  type WrittenQuestion,
} from '../../../rules/questions/question.ts';

export const text = z
  .string()
  .normalize('NFC')
  .trim()
  .min(1, 'Cannot be empty')
  .refine((value) => !/(?![\t\n\r])[\p{Cc}\p{Cs}]/u.test(value), 'Has a character that cannot be shown');
export const amount = z.int().min(1).max(100_000);
export const level = z.enum(LEVELS);
export const image = z.strictObject({ file: text, alt: text }).optional();

const flag = z.boolean().optional();

/** What a question and a gap both have. */
const answers = z.strictObject({
  rightAnswers: z.array(text).default([]),
  wrongAnswers: z.array(text).default([]),
  options: z.array(text).optional(),
  tolerance: z.number().min(0).optional(),
  unit: text.optional(),
  ...{ keepsOrder: flag, anyOneRight: flag, mustBeSimplified: flag },
  ...{ caseCounts: flag, isExact: flag, accentsOptional: flag, hasWildcards: flag },
});

function written<Given extends z.infer<typeof answers> & { kind: string }>(
  { wrongAnswers, tolerance, ...given }: Given,
  context: z.RefinementCtx,
): Omit<Given, 'wrongAnswers' | 'tolerance'> & Pick<WrittenQuestion, 'options' | 'tolerances'> {
  const { kind, rightAnswers, options, keepsOrder } = given;
  const isChoice = /CHOICE|LIST/.test(kind);
  if (tolerance !== undefined && kind !== 'NUMBER') context.addIssue('Only a NUMBER has a tolerance');
  if (wrongAnswers.length > 0 && !isChoice) context.addIssue('Only a choice has wrongAnswers');
  if (options && wrongAnswers.length > 0) context.addIssue('Give options or wrongAnswers, not both');
  // The right answers would always come first.
  if (keepsOrder && !options) context.addIssue('keepsOrder needs options, in their order');
  return {
    ...given,
    ...(isChoice && { options: options ?? [...rightAnswers, ...wrongAnswers] }),
    ...(kind === 'NUMBER' && { tolerances: rightAnswers.map(() => tolerance ?? 0) }),
  };
}

/** The fields that a body has dropped, though they say something. */
const unusedIn = (given: object, body: object): string[] =>
  Object.entries(given).flatMap(([name, value]) =>
    name in body || !value || String(value) === '' ? [] : name,
  );

export const question = answers
  .extend({
    key: text,
    subject: text,
    level,
    kind: z.enum(QUESTION_KINDS).default('SINGLE_CHOICE'),
    formatted: flag,
    text,
    passage: text.optional(),
    explanation: text.optional(),
    damage: amount.optional(),
    image,
    sound: z.strictObject({ file: text, transcript: text.transform(tidy) }).optional(),
    optionImages: z.record(text, text).optional(),
    showsCaptions: flag,
    pairs: z.array(z.strictObject({ left: text, right: text })).optional(),
    gaps: z.array(answers.extend({ kind: z.enum(ENTRIES).default('TEXT') }).transform(written)).optional(),
    spares: z.array(text).optional(),
    translation: z.strictObject({ from: text, to: text }).optional(),
  })
  .transform(written)
  .transform(({ key, subject, level, damage, image, sound, optionImages = {}, ...given }, context) => {
    // A picture goes by its file's name until it is stored.
    const optionImageIds = given.options?.map(
      (option) => (Object.hasOwn(optionImages, option) && optionImages[option]) || null,
    );
    const content = contentOf({ ...given, optionImageIds });
    const fault = questionFault(content) ?? (sound && transcriptFault(sound.transcript));
    if (fault) context.addIssue(`${QUESTION_FAULTS[fault[0]].en} See ${fault[1]}.`);
    for (const name of unusedIn(given, { ...content, ...content.body }))
      context.addIssue(`This ${given.kind} has no use for ${name}`);
    for (const option of Object.keys(optionImages))
      if (!given.options?.includes(option))
        context.addIssue(`optionImages names "${option}", which is no option`);
    return { key, subject, level, damage, image, sound, ...content };
  });
