import { languageOf } from '../../../rules/locale.ts';
import { UnreadableFile } from '../../formats/shared/reading.ts';
import type {
  ImportInput,
  ImportPreview,
  ImportResult,
  ImportSample,
  ImportSubject,
} from '../../generated/schema.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { paced, slicesOf } from '../../platform/slices.ts';
import {
  contentView,
  type Editor,
  homeOf,
  readWhole,
  startsInFreePlay,
  subjectIdentity,
} from '../content/index.ts';
import { isDraft, isEmpty, type Plan, planImport, type PlannedQuestion } from './plan.ts';
import type { Report } from './progress.ts';
import { newEntries } from './repeats.ts';
import { saveImport } from './save-import.ts';
import type { Destination } from './save-plan.ts';

const SAMPLES = 10;
const CHARACTERS_AT_ONCE = 2 ** 21;

async function decoded(base64: string): Promise<Buffer> {
  const starts = Array.from(
    { length: Math.ceil(base64.length / CHARACTERS_AT_ONCE) },
    (_, n) => n * CHARACTERS_AT_ONCE,
  );
  for await (const start of paced(starts))
    // Node would skip what is not base64, and read the rest as a damaged file.
    if (/[^\w+/=\s-]/.test(base64.slice(start, start + CHARACTERS_AT_ONCE)))
      throw invalid('base64', 'The file must be encoded as base64.');
  return Buffer.from(base64, 'base64');
}

async function planUpload(input: ImportInput, report?: Report): Promise<Plan> {
  const { base64, locale = 'EN', ...choices } = input;
  const bytes = await decoded(base64);
  try {
    return await planImport(bytes, { ...choices, locale: languageOf(locale), guessesLanguage: true }, report);
  } catch (error) {
    throw error instanceof UnreadableFile
      ? new Failure('UNREADABLE_FILE', { message: error.message })
      : error;
  }
}

function destinationOf(editor: Editor, { inFreePlay }: ImportInput): Destination {
  const ownerId = homeOf(editor);
  return { ownerId, inFreePlay: inFreePlay ?? startsInFreePlay(ownerId) };
}

async function subjectsIn({ questions }: Plan): Promise<ImportSubject[]> {
  const subjects = new Map<string, ImportSubject>();
  for await (const slice of slicesOf(questions))
    for (const { subject: name, language } of slice) {
      const subject = subjects.get(subjectIdentity(name, language)) ?? { name, language, questions: 0 };
      subject.questions++;
      subjects.set(subjectIdentity(name, language), subject);
    }
  return [...subjects.values()];
}

function sampleOf(question: PlannedQuestion, { images }: Plan): ImportSample {
  const { line, language, imageId, imageAlt } = question;
  const urlOf = (id: string): string => `data:image/webp;base64,${images.get(id)?.toString('base64')}`;
  const content = contentView(question, urlOf);
  return {
    ...{ ...content, line, language, imageAlt, imageUrl: imageId && urlOf(imageId) },
    keepsOrder: content.body.keepsOrder,
    isDraft: isDraft(question),
  };
}

export async function previewImport(
  services: Services,
  editor: Editor,
  input: ImportInput,
): Promise<ImportPreview> {
  const plan = await planUpload(input);
  const fresh = await readWhole(services.db, (manager) => newEntries(manager, plan, homeOf(editor)));
  return {
    format: plan.format,
    questions: plan.questions.length,
    newQuestions: fresh.questions.length,
    drafts: fresh.questions.filter(isDraft).length,
    phrases: plan.phrases.length,
    newPhrases: fresh.phrases.length,
    usualLanguage: plan.usualLanguage,
    subjects: await subjectsIn(plan),
    sampleQuestions: plan.questions.slice(0, SAMPLES).map((question) => sampleOf(question, plan)),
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
  return saveImport(services, input.fileName, plan, report, destinationOf(editor, input));
}
