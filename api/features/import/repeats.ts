import type { EntityManager, EntityTarget } from 'typeorm';
import { identityOf } from '../../../rules/questions/question.ts';
import type { ImportableRow } from '../../entities/import.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { QuestionRow } from '../../entities/question.ts';
import { slicesOf, weightOfEntry } from '../../platform/slices.ts';
import { type Condition, rowSlices, shownRows, usableBy } from '../content/index.ts';
import type { Plan, PlannedPhrase, PlannedQuestion } from './plan.ts';

/** Moodle's formats give a no-break space back as a plain one. */
const identityFrom = (parts: unknown[]): string =>
  JSON.stringify(parts)
    .normalize('NFC')
    .replace(/[\u00a0\u202f]/g, ' ');

/** Subject, level, explanation, the order of the options and the decimal mark do not make another question. */
const questionIdentity = (question: Omit<PlannedQuestion, 'line' | 'subject'>): string =>
  identityFrom([
    question.language,
    identityOf(question),
    question.imageId,
    question.missingImage,
    question.soundId,
  ]);

const phraseIdentity = ({ language, text, imageId }: PlannedPhrase): string =>
  identityFrom([language, text, imageId]);

/** A text file cannot carry a phrase's image, so its bare line is that same phrase. */
const bankedPhraseIdentities = (phrase: PlannedPhrase): string[] => [
  phraseIdentity(phrase),
  phraseIdentity({ ...phrase, imageId: null }),
];

async function unseen<Shared extends PlannedPhrase, Entry extends Shared>(
  manager: EntityManager,
  table: EntityTarget<ImportableRow & Shared>,
  bank: Condition,
  entries: Entry[],
  nameOf: (entry: Shared) => string,
  bankedIdentitiesOf = (row: Shared): string[] => [nameOf(row)],
): Promise<Entry[]> {
  if (entries.length === 0) return [];
  const seen = new Set<string>();
  const language = [...new Set(entries.map((entry) => entry.language))];
  const banked = shownRows(manager, table, bank).andWhere('language = ANY(:language)', { language });
  for await (const rows of rowSlices(banked))
    for (const row of rows) for (const identity of bankedIdentitiesOf(row)) seen.add(identity);
  const fresh: Entry[] = [];
  for await (const slice of slicesOf(entries, weightOfEntry))
    for (const entry of slice) {
      const identity = nameOf(entry);
      if (!seen.has(identity)) fresh.push(entry);
      seen.add(identity);
    }
  return fresh;
}

/** The entries that are neither in the shared bank, nor among the owner's, nor earlier in the file. */
export async function newEntries(
  manager: EntityManager,
  plan: Plan,
  ownerId: string | null,
): Promise<Pick<Plan, 'questions' | 'phrases'>> {
  const bank: Condition = [usableBy(':home'), { home: ownerId }];
  return {
    questions: await unseen(manager, QuestionRow, bank, plan.questions, questionIdentity),
    phrases: await unseen(manager, PhraseRow, bank, plan.phrases, phraseIdentity, bankedPhraseIdentities),
  };
}
