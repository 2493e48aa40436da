import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  BankPhrasesDocument,
  BankSubjectsDocument,
  type Level,
  type SubjectEntryFragment,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { WORK_FORM_TEXT } from '../../../text/admin/assignment-form.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { MENU_TEXT } from '../../../text/menu.ts';
import { Button } from '../../../ui/button.tsx';
import { matchesSearch } from '../../../ui/search.ts';
import { useLanguageName } from '../content/use-language.ts';
import { SearchField } from '../kit/fields.tsx';
import { useQuery } from '../kit/use-query.ts';
import { CheckList, type Ticks } from './check-list.tsx';

const PHRASES_LISTED = 100;

interface ChoiceProps extends Ticks {
  language: string;
}

/** Those ticked at the start come first, then the teacher's own, then those in their language. */
export function SubjectChoice({ language, ...choice }: ChoiceProps): VNode {
  const menu = useText(MENU_TEXT);
  const languageName = useLanguageName();
  const me = useShell().player.value;
  const { data } = useQuery(BankSubjectsDocument, {});
  const [search, setSearch] = useState('');
  const [firstIds] = useState(choice.ids);
  const rank = (subject: SubjectEntryFragment): number =>
    [
      firstIds.includes(subject.id),
      subject.ownerName !== null,
      subject.language.startsWith(language),
      true,
    ].indexOf(true);
  const entries = data?.bankSubjects.subjects
    .filter(({ id, questionCount, draftCount }) => questionCount > draftCount || firstIds.includes(id))
    // What is ticked stays in sight.
    .filter(({ id, name }) => choice.ids.includes(id) || matchesSearch(search, name))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ id, name, language: tag, ownerName, questionCount, draftCount }) => ({
      id,
      label: (
        <>
          <bdi lang={tag}>{name}</bdi>{' '}
          <small>
            ({languageName(tag)}, {questionCount - draftCount})
            {ownerName !== null && ownerName !== me?.name && (
              <>
                {' '}
                · <bdi>{ownerName}</bdi>
              </>
            )}
          </small>
        </>
      ),
    }));
  return (
    <CheckList legend={menu.subjects} entries={entries} {...choice}>
      <SearchField label={menu.searchSubjects} value={search} onInput={setSearch} />
    </CheckList>
  );
}

export function PhraseChoice({ language, level, ...choice }: ChoiceProps & { level: Level }): VNode {
  const text = useText(WORK_FORM_TEXT);
  const admin = useText(ADMIN_TEXT);
  const [search, setSearch] = useState('');
  const page = { first: PHRASES_LISTED, offset: 0 };
  // A teacher's own are listed whatever their language and level.
  const own = useQuery(BankPhrasesDocument, { filter: { search, scope: 'PRIVATE' }, ...page }).data;
  const shared = useQuery(BankPhrasesDocument, {
    filter: { search, scope: 'SHARED', language, level },
    ...page,
  }).data;
  const entries = (own && shared ? [...own.page.phrases, ...shared.page.phrases] : undefined)?.map(
    (phrase) => ({
      id: phrase.id,
      label: <bdi lang={phrase.language}>{phrase.text}</bdi>,
    }),
  );
  return (
    <CheckList legend={text.phrases} entries={entries} {...choice}>
      <div class="admin-toolbar">
        <SearchField label={admin.search} value={search} onInput={setSearch} />
        {choice.ids.length > 0 && <Button onClick={() => choice.onChange([])}>{text.chooseNone}</Button>}
      </div>
      <p class="admin-note" role="status">
        {choice.ids.length > 0 ? text.chosen(choice.ids.length) : text.anyPhrase}
      </p>
    </CheckList>
  );
}
