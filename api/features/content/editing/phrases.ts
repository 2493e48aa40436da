import type { EntityManager } from 'typeorm';
import { phraseFault, tidyPhrase } from '../../../../rules/content/phrase.ts';
import { PhraseRow } from '../../../entities/phrase.ts';
import type {
  BankPhrase,
  BankPhrasePage,
  MutationUpdatePhraseArgs,
  PhraseInput,
  QueryPhrasesArgs,
} from '../../../generated/schema.ts';
import { Failure } from '../../../platform/errors.ts';
import type { Services } from '../../../platform/services.ts';
import { checkedLanguage } from './checks.ts';
import { imageColumns, imageView } from './images.ts';
import { filteredPage } from './listing.ts';
import { deleteRows, lockRow } from './rows.ts';

const phraseView = ({ id, text, level, language, imageId, imageAlt }: PhraseRow): BankPhrase => ({
  ...{ id, text, level, language, imageAlt },
  image: imageId ? imageView(imageId) : null,
});

export async function listPhrases({ db }: Services, input: QueryPhrasesArgs): Promise<BankPhrasePage> {
  const [rows, total] = await filteredPage(
    db.manager.createQueryBuilder(PhraseRow, 'content'),
    'text',
    input,
  );
  return { total, phrases: rows.map(phraseView) };
}

async function save(manager: EntityManager, input: PhraseInput & { id?: string }): Promise<BankPhrase> {
  const text = tidyPhrase(input.text);
  const fault = phraseFault(text);
  if (fault) throw new Failure(fault, { field: 'text' });
  const columns = {
    text,
    level: input.level,
    language: checkedLanguage(input.language),
    ...(await imageColumns(manager, input)),
  };
  return phraseView(await manager.save(PhraseRow, { id: input.id, ...columns }));
}

export const createPhrase = ({ db }: Services, input: PhraseInput): Promise<BankPhrase> =>
  save(db.manager, input);

export const updatePhrase = (
  { db }: Services,
  { id, input }: MutationUpdatePhraseArgs,
): Promise<BankPhrase> =>
  db.transaction(async (manager) => save(manager, { ...(await lockRow(manager, PhraseRow, id)), ...input }));

export const deletePhrases = ({ db }: Services, ids: string[]): Promise<number> =>
  deleteRows(db.manager, PhraseRow, ids);
