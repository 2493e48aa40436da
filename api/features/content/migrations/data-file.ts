import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { ITEM_KINDS } from '../../../../rules/battle/state.ts';
import { LEVELS } from '../../../../rules/level.ts';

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
  .refine(
    (value) => !value.includes('\0') && !/\p{Cs}/u.test(value),
    'Has a character that cannot be stored',
  );
const language = text.refine(isLanguageTag, 'Must be a language tag, such as ca, es or en-GB');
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

/** Editors on Windows save UTF-16, or UTF-8 with a byte order mark. */
function decode(bytes: Buffer): string {
  const marked = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  try {
    return new TextDecoder(marked ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('The file is not Unicode. Save it as UTF-8.');
  }
}

export async function readDataFile(file: URL): Promise<DataFile> {
  const { data, error } = dataFile.safeParse(JSON.parse(decode(await readFile(file))));
  if (data) return data;
  const faults = error.issues.map(
    ({ path, message }) => `${z.core.toDotPath(path) || 'top level'}: ${message}`,
  );
  throw new Error(faults.slice(0, 3).join('; '));
}
