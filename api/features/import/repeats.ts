import type { EntityManager, EntityTarget } from 'typeorm';
import { escapeText } from '../../../rules/questions/formatting.ts';
import { isChoice } from '../../../rules/questions/question.ts';
import type { ImportableRow } from '../../entities/importable.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { QuestionRow } from '../../entities/question.ts';
import { pagesOf } from './pages.ts';
import type { Plan, PlannedPhrase, PlannedQuestion } from './plan.ts';
import { slicesOf } from './slices.ts';

/** Subject, level, explanation and the order of the options do not make another question. */
function questionIdentity(question: Omit<PlannedQuestion, 'line' | 'subject'>): string {
  const { language, kind, formatted, text, options, rightAnswers, imageId, missingImage } = question;
  const asFormatted = (value: string): string =>
    (formatted ? value : escapeText(value)).replaceAll('<br>', '\n');
  const answers = isChoice(kind) ? rightAnswers.map(asFormatted) : rightAnswers;
  const wording = [asFormatted(text), options.map(asFormatted).sort(), answers.toSorted()];
  return JSON.stringify([language, kind, wording, imageId, missingImage]).normalize('NFC');
}

const phraseIdentity = ({ language, text, imageId }: PlannedPhrase): string =>
  JSON.stringify([language, text, imageId]).normalize('NFC');

async function unseen<Shared extends PlannedPhrase, Entry extends Shared>(
  manager: EntityManager,
  table: EntityTarget<ImportableRow & Shared>,
  entries: Entry[],
  identityOf: (entry: Shared) => string,
): Promise<Entry[]> {
  const seen = new Set<string>();
  const language = [...new Set(entries.map((entry) => entry.language))];
  for await (const rows of pagesOf<ImportableRow & PlannedPhrase>(manager, table, { language }))
    for (const row of rows) seen.add(identityOf(row as ImportableRow & Shared));
  const fresh: Entry[] = [];
  for await (const slice of slicesOf(entries))
    for (const entry of slice) {
      const identity = identityOf(entry);
      if (!seen.has(identity)) fresh.push(entry);
      seen.add(identity);
    }
  return fresh;
}

/** The entries that are neither in the bank nor earlier in the file. */
export const newEntries = async (
  manager: EntityManager,
  plan: Plan,
): Promise<Pick<Plan, 'questions' | 'phrases'>> => ({
  questions: await unseen(manager, QuestionRow, plan.questions, questionIdentity),
  phrases: await unseen(manager, PhraseRow, plan.phrases, phraseIdentity),
});
