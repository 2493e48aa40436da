import { z } from 'zod';
import { ELEMENTS, ITEM_KINDS, TRICKS } from '../../../rules/battle/state.ts';
import { usualTraits } from '../../../rules/battle/traits.ts';
import { ZONES } from '../../../rules/battle/zones.ts';
import { canonicalLanguage } from '../../../rules/locale.ts';
import { readJsonFile } from './json-file.ts';
import { amount, image, level, question, text } from './seeded-question.ts';

const language = text
  .refine((tag) => canonicalLanguage(tag) !== null, 'Must be a language tag, such as ca, es or en-GB')
  .transform((tag) => new Intl.Locale(tag).toString());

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
