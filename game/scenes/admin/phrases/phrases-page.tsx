import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  BankPhrasesDocument,
  CopyPhrasesDocument,
  DeletePhrasesDocument,
  type PhraseEntryFragment,
} from '../../../net/generated/admin.ts';
import { useLanguage, useShell, useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { CONTENT_TEXT } from '../../../text/admin/content.ts';
import { PHRASES_TEXT } from '../../../text/admin/phrases.ts';
import { RACE_DESK_TEXT } from '../../../text/admin/race.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Button } from '../../../ui/button.tsx';
import { BankChoice, BankNote } from '../content/bank-choice.tsx';
import { Choice, namesOf } from '../content/choice.tsx';
import { Entry } from '../content/entry.tsx';
import { type Bank, useBank } from '../content/use-bank.ts';
import { useCopying } from '../content/use-copying.tsx';
import { useLanguageName } from '../content/use-language.ts';
import { useListing } from '../content/use-listing.ts';
import { SearchField } from '../kit/fields.tsx';
import { Pager, Table } from '../kit/lists.tsx';
import { AdminPage } from '../kit/page.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { ConfirmDeletion } from '../lessons/at-stake.tsx';
import { HostButton } from '../rooms/host-button.tsx';
import { PHRASE_LANGUAGES, PhraseForm } from './phrase-form.tsx';
import { PHRASE_TASKS, phraseTaskHref } from './tasks.ts';

export function PhrasesPage(): VNode {
  const { router } = useShell();
  const text = {
    ...useText(COMMON_TEXT),
    ...useText(ADMIN_TEXT),
    ...useText(CONTENT_TEXT),
    ...useText(BANK_TEXT),
    ...useText(PHRASES_TEXT),
  };
  const { hostRace } = useText(RACE_DESK_TEXT);
  const languageName = useLanguageName();
  const ownLanguage = useLanguage();
  const chosen = useBank();
  const copying = useCopying();
  const task = PHRASE_TASKS.find((known) => known === router.param('do')) ?? 'list';
  const { page, filter, offset, setFilter, turnTo } = useListing(
    BankPhrasesDocument,
    {
      language: ownLanguage,
    },
    chosen.scope,
  );
  const [open, setOpen] = useState<{ to: 'edit' | 'delete' | 'image'; phrase: PhraseEntryFragment } | null>(
    null,
  );
  const close = (): void => setOpen(null);
  const bank: Bank = {
    ...chosen,
    choose(scope) {
      copying.clear();
      turnTo(0);
      chosen.choose(scope);
    },
  };
  const copy = (id: string): void =>
    copying.run(async (client) =>
      text.copied((await client.send(CopyPhrasesDocument, { ids: [id] })).copyPhrases),
    );
  const detailsOf = ({ language, ownerName }: PhraseEntryFragment): string =>
    [!filter.language && languageName(language), bank.isAdmin && ownerName && text.ownedBy(ownerName)]
      .filter(Boolean)
      .join(' · ');

  const race = {
    language: filter.language ?? undefined,
    level: filter.level ?? page?.phrases[0]?.level,
    onlyOwn: !bank.isAdmin && bank.isHome && Boolean(page?.total),
  };

  const actionsOf = (phrase: PhraseEntryFragment): VNode => (
    <div class="row-actions">
      {task === 'list' && (
        <HostButton of={phrase.text} seed={{ race: { phrase, language: phrase.language } }} />
      )}
      {bank.isReadOnly ? (
        <Button onClick={() => copy(phrase.id)}>{text.copy}</Button>
      ) : task === 'image' ? (
        <Button onClick={() => setOpen({ to: 'image', phrase })}>{text.choose}</Button>
      ) : (
        <>
          {task !== 'delete' && <Button onClick={() => setOpen({ to: 'edit', phrase })}>{text.edit}</Button>}
          <Button onClick={() => setOpen({ to: 'delete', phrase })}>{text.remove}</Button>
        </>
      )}
    </div>
  );

  return (
    <AdminPage
      count={page && text.count(page.total)}
      actions={
        <Tabs
          label={text.phrases}
          tabs={PHRASE_TASKS.map((name) => ({
            href: phraseTaskHref(name),
            name: text.tasks[name],
            isCurrent: name === task,
          }))}
        />
      }
      footer={<Pager offset={offset} total={page?.total ?? 0} onTurn={turnTo} />}
      tools={
        <>
          <SearchField
            label={text.search}
            value={filter.search ?? ''}
            onInput={(search) => setFilter({ ...filter, search })}
          />
          <BankChoice bank={bank} />
          <Choice
            label={text.level}
            none={text.all}
            names={text.levels}
            value={filter.level}
            onChoose={(level) => setFilter({ ...filter, level })}
          />
          <Choice
            label={text.language}
            none={text.all}
            names={namesOf(PHRASE_LANGUAGES, languageName)}
            value={filter.language}
            onChoose={(language) => setFilter({ ...filter, language })}
          />
          <HostButton label={hostRace} seed={{ race }} />
        </>
      }
    >
      {task === 'delete' && <p>{text.chooseToDelete}</p>}
      {task === 'image' && <p>{text.chooseToIllustrate}</p>}
      <BankNote bank={bank} isEmpty={page?.total === 0} />
      {!bank.isAdmin && bank.isHome && <p class="admin-note">{text.aboutPhrases}</p>}
      <Table
        label={text.phrases}
        rows={page?.phrases}
        columns={[
          {
            header: text.phrase,
            cell: (phrase) => (
              <Entry row={phrase} details={detailsOf(phrase)}>
                {phrase.text}
              </Entry>
            ),
          },
          { header: text.level, cell: ({ level }) => text.levels[level], class: 'quiet' },
          { header: <span class="unseen">{text.actions}</span>, cell: actionsOf },
        ]}
      />
      {copying.outcome}
      {task === 'add' && (
        <PhraseForm
          title={text.tasks.add}
          phrase={{
            text: '',
            level: filter.level ?? 'EASY',
            language: filter.language ?? ownLanguage,
            image: null,
            imageAlt: null,
          }}
          onSaved={({ language, level }) => {
            setFilter({ language, level: filter.level && level });
            chosen.choose(bank.isAdmin ? 'SHARED' : 'PRIVATE');
          }}
          onClose={() => router.replace(phraseTaskHref('list'))}
        />
      )}
      {open && open.to !== 'delete' && (
        <PhraseForm
          title={open.to === 'image' ? text.tasks.image : text.editPhrase}
          phrase={open.phrase}
          onlyImage={open.to === 'image'}
          onClose={close}
        />
      )}
      {open?.to === 'delete' && (
        <ConfirmDeletion
          title={text.tasks.delete}
          of={{ phraseIds: [open.phrase.id] }}
          onSubmit={(client) => client.send(DeletePhrasesDocument, { ids: [open.phrase.id] })}
          onClose={close}
        >
          <p>{text.sureToDelete}</p>
          <p lang={open.phrase.language}>
            <strong>{open.phrase.text}</strong>
          </p>
        </ConfirmDeletion>
      )}
    </AdminPage>
  );
}
