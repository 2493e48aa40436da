import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Level } from '../../rules/level.ts';
import { plainText } from '../../rules/questions/formatting.ts';
import { isDraft, keyOf, plainLinesOf, wholeBodyOf } from '../../rules/questions/question.ts';
import type { Choices } from '../features/import/choices.ts';
import { isEmpty, type Plan, planImport } from '../features/import/plan.ts';
import { MAX_FILE_BYTES, type Note, UnreadableFile } from '../formats/shared/reading.ts';
import type { Config } from '../platform/config.ts';
import { Failure } from '../platform/errors.ts';
import { causeOf, OperatorError } from '../platform/operator-error.ts';

export interface ImportFlags extends Pick<Choices, 'locale' | 'subject' | 'firstOptionIsRight'> {
  dryRun?: boolean;
  json?: boolean;
  hidden?: boolean;
  readAs?: string;
  level?: Lowercase<Level>;
}

async function bytesOf(file: string): Promise<Buffer> {
  try {
    if ((await stat(file)).size > MAX_FILE_BYTES)
      throw new Error(`it is larger than the limit of ${MAX_FILE_BYTES / 1024 ** 2} MB`);
    return await readFile(file);
  } catch (error) {
    throw new OperatorError(`Cannot read ${file}: ${causeOf(error)}.`);
  }
}

function asJson({ format, questions, phrases, skipped, warnings }: Plan): string {
  const notes = (all: Note[]): Note[] => all.map(({ line, reason }) => ({ line, reason }));
  return JSON.stringify({
    format,
    questions: questions.map((question) => ({
      kind: question.kind,
      text: plainText(question.text, question.formatted),
      options: wholeBodyOf(question).options.map((option) => plainText(option, question.formatted)),
      rightAnswers: plainLinesOf(question, keyOf(question)),
      hasImage: question.imageId !== null,
      keepsOrder: wholeBodyOf(question).keepsOrder,
      isDraft: isDraft(question),
    })),
    phrases: phrases.map(({ text, level }) => ({ text, level })),
    skipped: notes(skipped),
    warnings: notes(warnings),
  });
}

const asText = ({ format, questions, phrases, skipped, warnings }: Plan): string =>
  [
    ...skipped.map(({ line, reason }) => `Line ${line} skipped: ${reason}`),
    ...warnings.map(({ line, reason }) => `Line ${line} warning: ${reason}`),
    `Read as ${format}. Questions: ${questions.length}. Phrases: ${phrases.length}. Skipped: ${skipped.length}.`,
  ].join('\n');

export async function importCommand(config: () => Config, file: string, flags: ImportFlags): Promise<void> {
  const fileName = basename(file);
  const choices = {
    ...flags,
    fileName,
    level: flags.level?.toUpperCase() as Choices['level'],
    readAs: flags.readAs?.toUpperCase().replace('-', '_') as Choices['readAs'],
  };
  const plan = await planImport(await bytesOf(file), choices).catch((error: unknown) => {
    if (error instanceof Failure)
      throw new OperatorError(`Check the ${error.extensions.field as string}. ${error.message}`);
    throw error instanceof UnreadableFile ? new OperatorError(`${file}: ${error.message}`) : error;
  });
  const describe = (outcome: string): string => (flags.json ? asJson(plan) : `${asText(plan)}\n${outcome}`);
  if (flags.dryRun || isEmpty(plan)) console.log(describe('Nothing was saved.'));
  // Loaded on demand, so that a dry run starts quickly.
  else
    await (await import('./import-save.ts')).saveAndReport(config(), fileName, plan, !flags.hidden, describe);
  if (!isEmpty(plan)) return;
  console.error(`${file}: nothing could be read. ${plan.skipped[0]?.reason ?? 'It has no entries.'}`);
  // Not thrown: exiting at once could cut a long report short.
  process.exitCode = 1;
}
