import { type EntityManager, In } from 'typeorm';
import { phraseFault, tidyPhrase, untypeableList } from '../../../../rules/content/phrase.ts';
import { PhraseRow } from '../../../entities/phrase.ts';
import { PlayerRow } from '../../../entities/player.ts';
import type {
  BankPhrase,
  BankPhrasePage,
  MutationUpdatePhraseArgs,
  PhraseInput,
  QueryPhrasesArgs,
} from '../../../generated/schema.ts';
import { checkedLanguage } from '../../../platform/checks.ts';
import { Failure } from '../../../platform/errors.ts';
import type { Services } from '../../../platform/services.ts';
import { readWhole } from '../bank-lock.ts';
import { type Editor, homeOf, readable, shownRows } from '../ownership.ts';
import { imageColumns, imageView } from './images.ts';
import { filteredPage } from './listing.ts';
import { deleteChangeable, lockChangeable } from './owned-rows.ts';

async function phraseViews(manager: EntityManager, rows: PhraseRow[]): Promise<BankPhrase[]> {
  const owners = await manager.findBy(PlayerRow, { id: In(rows.flatMap(({ ownerId }) => ownerId ?? [])) });
  return rows.map(({ id, text, level, language, imageId, imageAlt, ownerId }) => ({
    ...{ id, text, level, language, imageAlt },
    image: imageId ? imageView(imageId) : null,
    ownerName: owners.find((owner) => owner.id === ownerId)?.name ?? null,
  }));
}

export async function listPhrases(
  { db }: Services,
  editor: Editor,
  input: QueryPhrasesArgs,
): Promise<BankPhrasePage> {
  const [rows, total] = await readWhole(db, (manager) =>
    filteredPage(shownRows(manager, PhraseRow, readable(editor, input.filter?.scope)), 'text', input),
  );
  return { total, phrases: await phraseViews(db.manager, rows) };
}

function checkText(text: string, language: string): void {
  const fault = phraseFault(text, language);
  if (!fault) return;
  const message =
    fault === 'PHRASE_UNTYPEABLE'
      ? `A keyboard for this language cannot type: ${untypeableList(text, language)}`
      : undefined;
  throw new Failure(fault, { field: 'text', message });
}

async function save(
  manager: EntityManager,
  input: PhraseInput & { id?: string; ownerId: string | null },
  stored?: PhraseRow,
): Promise<BankPhrase> {
  const text = tidyPhrase(input.text);
  const language = checkedLanguage(input.language);
  // A stored phrase that no keyboard can type is played with on-screen keys, and its level and image can be changed.
  if (!stored || tidyPhrase(stored.text) !== text || stored.language !== language) checkText(text, language);
  const columns = {
    text,
    level: input.level,
    language,
    ...(await imageColumns(manager, PhraseRow, input)),
  };
  const row = await manager.save(PhraseRow, { id: input.id, ownerId: input.ownerId, ...columns });
  return (await phraseViews(manager, [row]))[0] as BankPhrase;
}

export const createPhrase = ({ db }: Services, editor: Editor, input: PhraseInput): Promise<BankPhrase> =>
  save(db.manager, { ...input, ownerId: homeOf(editor) });

export const updatePhrase = (
  { db }: Services,
  editor: Editor,
  { id, input }: MutationUpdatePhraseArgs,
): Promise<BankPhrase> =>
  db.transaction(async (manager) => {
    const stored = await lockChangeable(manager, editor, PhraseRow, id);
    return save(manager, { ...stored, ...input }, stored);
  });

export const deletePhrases = ({ db }: Services, editor: Editor, ids: string[]): Promise<number> =>
  deleteChangeable(db.manager, editor, PhraseRow, ids);
