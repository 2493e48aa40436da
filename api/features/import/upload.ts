import { languageOf } from '../../../rules/locale.ts';
import type { ImportInput, ImportPreview, ImportResult } from '../../generated/schema.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { type Editor, homeOf } from '../content/ownership.ts';
import { isEmpty, type Plan, planImport } from './plan.ts';
import type { Report } from './progress.ts';
import { UnreadableFile } from './reading.ts';
import { newEntries } from './repeats.ts';
import { saveImport } from './save-import.ts';
import { subjectIdentity } from './save-plan.ts';

const SAMPLES = 10;

async function planUpload(input: ImportInput, report?: Report): Promise<Plan> {
  const { base64, locale = 'EN', ...choices } = input;
  // Node would skip what is not base64, and read the rest as a damaged file.
  if (/[^\w+/=\s-]/.test(base64)) throw invalid('base64', 'The file must be encoded as base64.');
  const bytes = Buffer.from(base64, 'base64');
  try {
    return await planImport(bytes, { ...choices, locale: languageOf(locale), guessesLanguage: true }, report);
  } catch (error) {
    throw error instanceof UnreadableFile
      ? new Failure('UNREADABLE_FILE', { message: error.message })
      : error;
  }
}

export async function previewImport(
  services: Services,
  editor: Editor,
  input: ImportInput,
): Promise<ImportPreview> {
  const plan = await planUpload(input);
  const fresh = await newEntries(services.db.manager, plan, homeOf(editor));
  const subjects = new Map<string, ImportPreview['subjects'][number]>();
  for (const { subject: name, language } of plan.questions) {
    const subject = subjects.get(subjectIdentity(name, language)) ?? { name, language, questions: 0 };
    subject.questions++;
    subjects.set(subjectIdentity(name, language), subject);
  }
  const dataUrlOf = (imageId: string | null): string | null =>
    imageId && `data:image/webp;base64,${plan.images.get(imageId)?.toString('base64')}`;
  return {
    format: plan.format,
    questions: plan.questions.length,
    newQuestions: fresh.questions.length,
    drafts: fresh.questions.filter(({ missingImage }) => missingImage !== null).length,
    phrases: plan.phrases.length,
    newPhrases: fresh.phrases.length,
    usualLanguage: plan.usualLanguage,
    subjects: [...subjects.values()],
    sampleQuestions: plan.questions
      .slice(0, SAMPLES)
      .map((question) => ({ ...question, imageUrl: dataUrlOf(question.imageId) })),
    samplePhrases: plan.phrases.slice(0, SAMPLES).map(({ text }) => text),
    skipped: plan.skipped,
    warnings: plan.warnings,
    columns: plan.columns,
  };
}

export async function importFile(
  services: Services,
  editor: Editor,
  input: ImportInput,
  report?: Report,
): Promise<ImportResult> {
  const plan = await planUpload(input, report);
  if (isEmpty(plan)) throw new Failure('NOTHING_TO_IMPORT');
  return saveImport(services, input.fileName, plan, report, homeOf(editor));
}
