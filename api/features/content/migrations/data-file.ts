import { z } from 'zod';
import { ITEM_KINDS } from '../../../../rules/battle/state.ts';
import { LEVELS } from '../../../../rules/level.ts';
import { readJsonFile } from './json-file.ts';

const MAX_OPTIONS = 10;

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}

const text = z
  .string()
  .normalize('NFC')
  .trim()
  .min(1, 'Cannot be empty')
  .refine((value) => !/(?![\t\n\r])[\p{Cc}\p{Cs}]/u.test(value), 'Has a character that cannot be shown');
const language = text
  .refine(isLanguageTag, 'Must be a language tag, such as ca, es or en-GB')
  .transform((tag) => new Intl.Locale(tag).toString());
const amount = z.int().min(1).max(100_000);
const level = z.enum(LEVELS);
const image = z.strictObject({ file: text, alt: text }).optional();

const question = z
  .strictObject({
    key: text,
    subject: text,
    level,
    text,
    rightAnswers: z.array(text).length(1, 'A single-choice question has one right answer'),
    wrongAnswers: z
      .array(text)
      .min(1)
      .max(MAX_OPTIONS - 1),
    explanation: text.optional(),
    damage: amount.optional(),
    image,
  })
  .refine(({ rightAnswers, wrongAnswers }) => {
    const options = [...rightAnswers, ...wrongAnswers];
    return new Set(options).size === options.length;
  }, 'Two of its answers are the same');

const monster = z.strictObject({
  key: text,
  names: z.strictObject({ ca: text, es: text, en: text }),
  look: text,
  position: z.int32(),
  health: amount,
  damage: amount,
  drops: z.array(z.strictObject({ item: text, chance: z.number().min(0).max(1) })).default([]),
});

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
