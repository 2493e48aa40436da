import { type EntityManager, In } from 'typeorm';
import { languageOf } from '../../../rules/locale.ts';
import { ImageRow } from '../../entities/image.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { QuestionRow } from '../../entities/question.ts';
import { SubjectRow } from '../../entities/subject.ts';
import type {
  ExportedFile,
  ExportFilter,
  ExportFormat,
  QueryExportBankArgs,
  QueryImportTemplateArgs,
} from '../../generated/schema.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { checkedLanguage } from '../content/editing/checks.ts';
import { bySubject, type Editor, homeOf, readable } from '../content/ownership.ts';
import { pagesOf } from './pages.ts';
import type { Bank, BankImage } from './reading.ts';
import { writeAside } from './run-job.ts';

type Pictured = QuestionRow | PhraseRow;

async function imagesOf(
  manager: EntityManager,
  rows: Pictured[],
): Promise<(row: Pictured) => BankImage | null> {
  const found = await manager.findBy(ImageRow, { id: In(rows.flatMap(({ imageId }) => imageId ?? [])) });
  const images = new Map(found.map(({ id, webp }) => [id, webp]));
  return ({ imageId, imageAlt }) => {
    const bytes = images.get(imageId ?? '');
    return bytes ? { bytes, alt: imageAlt ?? '' } : null;
  };
}

async function variantsOf(manager: EntityManager, tag: string): Promise<string[]> {
  const inUse = await manager.query<{ language: string }[]>(
    'SELECT language FROM subjects UNION SELECT language FROM phrases',
  );
  return inUse.map(({ language }) => language).filter((language) => `${language}-`.startsWith(`${tag}-`));
}

async function loadBank(
  manager: EntityManager,
  editor: Editor,
  format: ExportFormat,
  filter: ExportFilter,
): Promise<Bank> {
  const { subjectIds, only } = filter;
  if (subjectIds && !subjectIds.every(isUuid)) throw invalid('subjectIds', 'One of these is not an id.');
  const language = filter.language ? await variantsOf(manager, checkedLanguage(filter.language)) : null;
  const common = { language, level: filter.level ? [filter.level] : null };
  // Unless asked for, private questions stay out of an admin's file: importing it again would publish them.
  const usualScope = homeOf(editor) ? 'PRIVATE' : 'SHARED';
  const allowed = readable(editor, filter.scope ?? (subjectIds ? null : usualScope));
  const bank: Bank = { questions: [], phrases: [] };

  if (format !== 'PHRASES' && only !== 'PHRASES') {
    const names = new Map((await manager.find(SubjectRow)).map(({ id, name }) => [id, name]));
    for await (const rows of pagesOf(
      manager,
      QuestionRow,
      { ...common, subjectId: subjectIds },
      bySubject(allowed),
    )) {
      const imageOf = await imagesOf(manager, rows);
      for (const row of rows) {
        const { kind, formatted, text, options, rightAnswers, tolerances, explanation } = row;
        const { level, language, damage, missingImage } = row;
        bank.questions.push({
          ...{ kind, formatted, text, options, rightAnswers, tolerances, explanation },
          ...{ level, language, damage, missingImage },
          subject: names.get(row.subjectId) ?? null,
          image: imageOf(row),
        });
      }
    }
  }
  if (format !== 'GIFT' && format !== 'MOODLE_XML' && only !== 'QUESTIONS' && !subjectIds)
    for await (const rows of pagesOf(manager, PhraseRow, common, allowed)) {
      const imageOf = await imagesOf(manager, rows);
      for (const row of rows)
        bank.phrases.push({ text: row.text, level: row.level, language: row.language, image: imageOf(row) });
    }
  return bank;
}

async function fileOf(bank: Bank, format: ExportFormat): Promise<ExportedFile> {
  const { fileName, mimeType, bytes, leftOut } = await writeAside(bank, format);
  const entries = bank.questions.length + bank.phrases.length - leftOut;
  return { fileName, mimeType, base64: bytes.toString('base64'), entries, leftOut };
}

export async function exportBank(
  { db }: Services,
  editor: Editor,
  args: QueryExportBankArgs,
): Promise<ExportedFile> {
  const bank = await loadBank(db.manager, editor, args.format, args.filter ?? {});
  if (bank.questions.length + bank.phrases.length === 0) throw new Failure('NOTHING_TO_EXPORT');
  return fileOf(bank, args.format);
}

export async function importTemplate({
  format,
  locale,
}: Required<QueryImportTemplateArgs>): Promise<ExportedFile> {
  const { templateBank } = await import('./write-bank.ts');
  return fileOf(templateBank(languageOf(locale)), format);
}
