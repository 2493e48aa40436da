import { z } from 'zod';
import { ELEMENTS, ITEM_KINDS, TRICKS } from '../../../rules/battle/state.ts';
import { usualTraits } from '../../../rules/battle/traits.ts';
import { ZONES } from '../../../rules/battle/zones.ts';
import { LEVELS } from '../../../rules/level.ts';
import { QUESTION_FAULTS } from '../../../rules/questions/faults.ts';
import { contentOf, QUESTION_KINDS, questionFault } from '../../../rules/questions/question.ts';
import { canonicalLanguage } from '../../platform/checks.ts';
import { readJsonFile } from './json-file.ts';

const text = z
  .string()
  .normalize('NFC')
  .trim()
  .min(1, 'Cannot be empty')
  .refine((value) => !/(?![\t\n\r])[\p{Cc}\p{Cs}]/u.test(value), 'Has a character that cannot be shown');
const language = text
  .refine((tag) => canonicalLanguage(tag) !== null, 'Must be a language tag, such as ca, es or en-GB')
  .transform((tag) => new Intl.Locale(tag).toString());
const amount = z.int().min(1).max(100_000);
const level = z.enum(LEVELS);
const image = z.strictObject({ file: text, alt: text }).optional();

const lines = text.transform((value) => value.replace(/\r\n?/g, '\n'));

const flag = z.boolean().optional();

const question = z
  .strictObject({
    key: text,
    subject: text,
    level,
    kind: z.enum(QUESTION_KINDS).default('SINGLE_CHOICE'),
    formatted: z.boolean().default(false),
    text: lines,
    rightAnswers: z.array(lines),
    wrongAnswers: z.array(lines).default([]),
    tolerance: z.number().min(0).optional(),
    unit: text.optional(),
    ...{ mustBeSimplified: flag, caseCounts: flag, isExact: flag, accentsOptional: flag, hasWildcards: flag },
    explanation: lines.optional(),
    damage: amount.optional(),
    image,
  })
  .transform(({ key, subject, level, damage, image, wrongAnswers, tolerance, ...given }, context) => {
    const { kind, rightAnswers } = given;
    const options = [...rightAnswers, ...wrongAnswers];
    const content = contentOf({ ...given, options, tolerances: rightAnswers.map(() => tolerance ?? 0) });
    if (tolerance !== undefined && kind !== 'NUMBER') context.addIssue('Only a NUMBER has a tolerance');
    if (wrongAnswers.length > 0 && !('options' in content.body))
      context.addIssue('Only a choice has wrongAnswers');
    const fault = questionFault(content);
    if (fault) context.addIssue(QUESTION_FAULTS[fault[0]]);
    return { key, subject, level, damage, image, ...content };
  });

const monster = z
  .strictObject({
    key: text,
    names: z.strictObject({ ca: text, es: text, en: text }),
    look: text,
    position: z.int32(),
    health: amount,
    damage: amount,
    zone: z.enum(ZONES).optional(),
    weakness: z.enum(ELEMENTS).optional(),
    trick: z.enum(TRICKS).nullable().default(null),
    drops: z.array(z.strictObject({ item: text, chance: z.number().min(0).max(1) })).default([]),
  })
  .transform((given) => ({ ...usualTraits(given.look), ...given }));

const dataFile = z.strictObject({
  subjects: z.array(z.strictObject({ key: text, name: text, language })).default([]),
  questions: z.array(question).default([]),
  phrases: z.array(z.strictObject({ key: text, text, level, language, image })).default([]),
  items: z.array(z.strictObject({ key: text, kind: z.enum(ITEM_KINDS), strength: amount })).default([]),
  monsters: z.array(monster).default([]),
  blockedWords: z.array(text).default([]),
});

export type DataFile = z.infer<typeof dataFile>;

export async function readDataFile(file: string): Promise<DataFile> {
  const { data, error } = dataFile.safeParse(await readJsonFile(file));
  if (data) return data;
  const faults = error.issues.map(
    ({ path, message }) => `${z.core.toDotPath(path) || 'top level'}: ${message}`,
  );
  throw new Error(faults.slice(0, 3).join('; '));
}
