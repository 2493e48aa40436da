import { readFile } from 'node:fs/promises';
import type { EntityManager } from 'typeorm';
import { tidyPhrase, untypeableList } from '../../../rules/content/phrase.ts';
import { authorsKey, isAmbiguous } from '../../../rules/questions/numbers.ts';
import {
  contentOf,
  type QuestionContent,
  wholeBodyOf,
  withNumberKeys,
  writtenOf,
  type WrittenQuestion,
} from '../../../rules/questions/question.ts';
import { SubjectRow } from '../../entities/subject.ts';
import { ItemRow } from '../../entities/world.ts';
import { keysOnScreen } from '../../formats/shared/reasons.ts';
import { causeOf } from '../../platform/operator-error.ts';
import { storeImage } from '../content/index.ts';
import type { DataFile } from './data-file.ts';
import type { Ledger } from './ledger.ts';
import { pathBeside } from './paths.ts';
import type { Section } from './sections.ts';
import { seedSounds } from './seed-sounds.ts';

/** Refusing one would keep a school's server from starting on a new database. */
function warnOfUntypeable(file: string, phrases: DataFile['phrases']): void {
  for (const { key, text, language } of phrases) {
    const characters = untypeableList(tidyPhrase(text.replace(/\s/g, ' ')), language);
    if (characters) console.warn(`${file}: "${key}": warning: ${keysOnScreen(characters).en}`);
  }
}

/** Only here is a question's language known, which says what its `1.500` is. */
const asAuthored = (name: string, language: string, question: WrittenQuestion): QuestionContent =>
  contentOf(
    withNumberKeys(question, (written) => {
      const key = authorsKey(written, language);
      if (isAmbiguous(written))
        console.warn(
          `"${name}": warning: in ${language}, ${written} is ${key === written ? 'a decimal' : key}.`,
        );
      return key;
    }),
  );

/** Seeds everything in one data file. Its images and sounds are named relative to it; `imageIds` has those stored, by path. */
export async function seedFile(
  manager: EntityManager,
  ledger: Ledger,
  file: string,
  data: DataFile,
  imageIds: Map<string, string>,
): Promise<void> {
  warnOfUntypeable(file, data.phrases);
  const pictures = [
    ...[...data.questions, ...data.phrases].map(({ key, image }) => ({ key, name: image?.file })),
    ...data.questions.flatMap((one) =>
      wholeBodyOf(one).optionImageIds.map((name) => ({ key: one.key, name })),
    ),
  ];
  for (const { key, name } of pictures) {
    if (!name) continue;
    const path = pathBeside(file, name);
    if (imageIds.has(path)) continue;
    try {
      imageIds.set(path, await storeImage(manager, await readFile(path)));
    } catch (error) {
      throw new Error(`The image "${name}" of "${key}" cannot be read: ${causeOf(error)}`, { cause: error });
    }
  }
  const idOf = (name: string | null | undefined): string | null =>
    (name && imageIds.get(pathBeside(file, name))) || null;
  const imageColumns = (image: DataFile['phrases'][number]['image']): Record<string, string | null> => ({
    imageId: idOf(image?.file),
    imageAlt: image?.alt ?? null,
  });

  /** Finds nothing, with no error, when the row was seeded once and someone has deleted it since. */
  function referred<Row extends { key: string | null }>(
    section: Section,
    rows: Row[],
    key: string,
    by: string,
  ): Row[] {
    const matches = rows.filter((row) => row.key === key);
    if (matches.length === 0 && !ledger.wasSeeded(section, key))
      throw new Error(`"${by}" refers to "${key}", which is not among the ${section}.`);
    return matches;
  }

  await ledger.seed('subjects', data.subjects);
  await ledger.seed('items', data.items);
  await ledger.seed(
    'blockedWords',
    data.blockedWords.map((word) => ({ key: word, word })),
  );
  await ledger.seed(
    'phrases',
    data.phrases.map(({ image, ...phrase }) => ({ ...phrase, ...imageColumns(image) })),
  );

  const soundIds = await seedSounds(manager, file, data.questions);
  const subjects = await manager.find(SubjectRow);
  const questions = data.questions.flatMap(({ subject, damage, image, sound, ...question }) =>
    referred('subjects', subjects, subject, question.key).map(({ id, language }) => ({
      ...question,
      ...asAuthored(question.key, language, {
        ...writtenOf(question),
        optionImageIds: wholeBodyOf(question).optionImageIds.map(idOf),
      }),
      subjectId: id,
      damage: damage ?? null,
      ...imageColumns(image),
      soundId: (sound && soundIds.get(sound.file)) ?? null,
      transcript: sound?.transcript ?? null,
    })),
  );
  await ledger.seed('questions', questions);

  const items = await manager.find(ItemRow);
  const monsters = data.monsters.map((monster) => ({
    ...monster,
    drops: monster.drops.flatMap(({ item, chance }) =>
      referred('items', items, item, monster.key).map(({ id }) => ({ itemId: id, chance })),
    ),
  }));
  await ledger.seed('monsters', monsters);
}
