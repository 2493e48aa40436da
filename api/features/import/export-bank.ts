import { type EntityManager, type EntityTarget, In } from 'typeorm';
import { languageOf, type Locale } from '../../../rules/locale.ts';
import { wholeBodyOf, writtenOf } from '../../../rules/questions/question.ts';
import { SOUND_TYPES } from '../../../rules/questions/sound.ts';
import { ImageRow } from '../../entities/image.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { QuestionRow } from '../../entities/question.ts';
import { SubjectRow } from '../../entities/subject.ts';
import type { Bank, BankImage, BankSound, Loss, Media } from '../../formats/shared/reading.ts';
import type {
  ExportedFile,
  ExportFilter,
  ExportFormat,
  ExportLoss,
  QueryExportBankArgs,
  QueryExportLossesArgs,
  QueryImportTemplateArgs,
} from '../../generated/schema.ts';
import { checkedLanguage } from '../../platform/checks.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import { attach } from '../../platform/graphql/attachments.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Trace } from '../../platform/monitoring/monitor.ts';
import { slicesOf, weightOfBytes } from '../../platform/slices.ts';
import {
  type Editor,
  homeOf,
  type PreparedSound,
  readable,
  readSound,
  readWhole,
  type Rows,
  rowSlices,
  shownRows,
} from '../content/index.ts';
import { writeAside } from './jobs.ts';

type Pictured = QuestionRow | PhraseRow;

const isForMoodle = (format: ExportFormat): boolean => format === 'GIFT' || format === 'MOODLE_XML';

/** Adds these pictures to those already loaded. */
async function loadImages(
  manager: EntityManager,
  wanted: (string | null)[],
  loaded: Map<string, Buffer>,
): Promise<void> {
  const ids = wanted.filter((id) => id && !loaded.has(id));
  if (ids.length === 0) return;
  const sizes = await manager.query<{ id: string; bytes: number }[]>(
    'SELECT id, octet_length(webp) AS bytes FROM images WHERE id = ANY($1::text[])',
    [ids],
  );
  for await (const slice of slicesOf(sizes, ({ bytes }) => weightOfBytes(bytes)))
    for (const { id, webp } of await manager.findBy(ImageRow, { id: In(slice.map((image) => image.id)) }))
      loaded.set(id, webp);
}

async function loadBank(
  manager: EntityManager,
  editor: Editor,
  format: ExportFormat,
  filter: ExportFilter,
  { withPictures } = { withPictures: true },
): Promise<Bank> {
  const { subjectIds, only } = filter;
  if (subjectIds && !subjectIds.every(isUuid)) throw invalid('subjectIds', 'One of these is not an id.');
  const tag = filter.language ? `${checkedLanguage(filter.language)}-` : '';
  // Unless asked for, private questions stay out of an admin's file: importing it again would publish them.
  const usualScope = homeOf(editor) ? 'PRIVATE' : 'SHARED';
  const allowed = readable(editor, filter.scope ?? (subjectIds ? null : usualScope));
  const chosen = <Row extends Pictured>(table: EntityTarget<Row>): Rows<Row> =>
    shownRows(manager, table, allowed)
      .andWhere("starts_with(language || '-', :tag)", { tag })
      .andWhere(filter.level ? { level: filter.level } : 'true');
  const images = new Map<string, Buffer>();
  function mediaOf(id: string | null): Media | null {
    const bytes = id && (withPictures ? images.get(id) : Buffer.alloc(0));
    return bytes ? { bytes } : null;
  }
  function imageOf({ imageId, imageAlt }: Pictured): BankImage | null {
    const media = mediaOf(imageId);
    return media && { ...media, alt: imageAlt ?? '' };
  }
  const sounds = new Map<string, PreparedSound>();
  async function soundOf(id: string, transcript: string): Promise<BankSound> {
    const sound = sounds.get(id) ?? (await readSound(manager, id));
    sounds.set(id, sound);
    return { bytes: sound.bytes, mimeType: SOUND_TYPES[sound.format], transcript };
  }
  const bank: Bank = { questions: [], phrases: [] };

  if (format !== 'PHRASES' && only !== 'PHRASES') {
    const subjects = new Map((await manager.find(SubjectRow)).map((subject) => [subject.id, subject]));
    const questions = chosen(QuestionRow);
    if (subjectIds) questions.andWhere('subject_id = ANY(CAST(:subjectIds AS uuid[]))', { subjectIds });
    for await (const rows of rowSlices(questions)) {
      const imageIds = rows.flatMap((row) => [row.imageId, ...wholeBodyOf(row).optionImageIds]);
      if (withPictures) await loadImages(manager, imageIds, images);
      for (const row of rows) {
        const { optionImageIds = [], ...written } = writtenOf(row);
        const { id, level, language, damage, missingImage, missingMedia, awaitsKey } = row;
        const subject = subjects.get(row.subjectId);
        bank.questions.push({
          ...written,
          ...{ id, level, language, damage, missingImage, missingMedia, awaitsKey },
          subject: subject?.name ?? null,
          inFreePlay: subject?.inFreePlay,
          image: imageOf(row),
          optionImages: optionImageIds.length > 0 ? optionImageIds.map(mediaOf) : undefined,
          sound: row.soundId ? await soundOf(row.soundId, row.transcript ?? '') : null,
        });
      }
    }
  }
  if (!isForMoodle(format) && only !== 'QUESTIONS' && !subjectIds)
    for await (const rows of rowSlices(chosen(PhraseRow))) {
      await loadImages(
        manager,
        rows.map(({ imageId }) => imageId),
        images,
      );
      for (const row of rows)
        bank.phrases.push({ text: row.text, level: row.level, language: row.language, image: imageOf(row) });
    }
  return bank;
}

const lossesIn = (locale: Locale, losses: Loss[] = []): ExportLoss[] =>
  losses.map(({ reason, isLeftOut, questions }) => ({
    reason: reason[languageOf(locale)],
    isLeftOut,
    questions,
  }));

async function fileOf(trace: Trace, bank: Bank, format: ExportFormat, locale: Locale): Promise<ExportedFile> {
  const { fileName, mimeType, parts, leftOut, losses } = await writeAside(bank, format);
  const entries = bank.questions.length + bank.phrases.length - leftOut;
  return {
    fileName,
    mimeType,
    base64: attach(trace, parts),
    entries,
    leftOut,
    losses: lossesIn(locale, losses),
  };
}

export async function exportBank(
  { db, trace }: Context,
  editor: Editor,
  args: QueryExportBankArgs & { locale: Locale },
): Promise<ExportedFile> {
  const bank = await readWhole(db, (manager) => loadBank(manager, editor, args.format, args.filter ?? {}));
  if (bank.questions.length + bank.phrases.length === 0) throw new Failure('NOTHING_TO_EXPORT');
  return fileOf(trace, bank, args.format, args.locale);
}

/** What `exportBank` would say, found by writing the same file without its pictures. */
export async function exportLosses(
  { db }: Context,
  editor: Editor,
  { format, filter, locale }: QueryExportLossesArgs & { locale: Locale },
): Promise<ExportLoss[]> {
  if (!isForMoodle(format)) return [];
  const bank = await readWhole(db, (manager) =>
    loadBank(manager, editor, format, filter ?? {}, { withPictures: false }),
  );
  return lossesIn(locale, (await writeAside(bank, format)).losses);
}

export async function importTemplate(
  { trace }: Context,
  { format, locale }: Required<QueryImportTemplateArgs>,
): Promise<ExportedFile> {
  const { templateBank } = await import('../../formats/template.ts');
  return fileOf(trace, templateBank(languageOf(locale)), format, locale);
}
