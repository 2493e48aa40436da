import { languageOf } from '../../../rules/locale.ts';
import { UnreadableFile } from '../../formats/shared/reading.ts';
import type { ImportInput, ImportPreview, ImportResult } from '../../generated/schema.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import type { Context } from '../../platform/graphql/context.ts';
import type { Services } from '../../platform/services.ts';
import { paced } from '../../platform/slices.ts';
import { type Editor, homeOf, startsInFreePlay } from '../content/index.ts';
import { isEmpty, type Plan, planImport } from './plan.ts';
import { previewOf } from './preview.ts';
import type { Report } from './progress.ts';
import { saveImport } from './save-import.ts';
import type { Destination } from './save-plan.ts';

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

export const previewImport = async (
  context: Context,
  editor: Editor,
  input: ImportInput,
): Promise<ImportPreview> => previewOf(context, await planUpload(input), destinationOf(editor, input));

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
