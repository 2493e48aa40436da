import type { RefObject, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { QuestionFilter, SubjectEntryFragment } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { CONTENT_TEXT } from '../../../text/admin/content.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Button } from '../../../ui/button.tsx';
import { BankChoice } from '../content/bank-choice.tsx';
import { Choice, namesOf } from '../content/choice.tsx';
import type { Bank } from '../content/use-bank.ts';
import { useLanguageName } from '../content/use-language.ts';
import { SearchField } from '../kit/fields.tsx';
import type { Params } from './address.ts';
import { subjectNames } from './subject-names.ts';

const TYPING_PAUSE_MS = 300;

interface FiltersProps {
  bank: Bank;
  filter: QuestionFilter;
  subjects: SubjectEntryFragment[];
  searchField: RefObject<HTMLInputElement | null>;
  onChange: (change: Params) => void;
}

export function Filters({ bank, filter, subjects: all, searchField, onChange }: FiltersProps): VNode {
  const subjects = all.filter(bank.holds);
  const text = {
    ...useText(COMMON_TEXT),
    ...useText(ADMIN_TEXT),
    ...useText(CONTENT_TEXT),
    ...useText(QUESTIONS_TEXT),
  };
  const languages = namesOf(
    subjects.map(({ language }) => language),
    useLanguageName(),
  );
  const inLanguage = subjects.filter(
    ({ language }) => !filter.language || `${language}-`.startsWith(`${filter.language}-`),
  );
  // A search reads the whole bank, which is too much to ask for at every key.
  const [typed, setTyped] = useState<string | null>(null);
  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => {
      onChange({ search: typed });
      setTyped(null);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const [isUnfolded, setUnfolded] = useState(false);
  const state = typeof filter.isDraft === 'boolean' ? (filter.isDraft ? 'DRAFT' : 'IN_PLAY') : null;
  const inUse = [
    filter.language,
    filter.subjectId,
    filter.level,
    filter.kind,
    state,
    filter.isOftenMissed,
  ].filter(Boolean).length;
  const choice = (
    name: keyof Params,
    label: string,
    names: Record<string, string>,
    value?: string | null,
  ): VNode => (
    <div class={value ? 'question-filter in-use' : 'question-filter'}>
      <Choice
        {...{ label, value }}
        // An old address may ask for what is gone.
        names={value && !(value in names) ? { ...names, [value]: label } : names}
        none={value ? text.anyOf(label) : label}
        onChoose={(chosen) => onChange({ [name]: chosen })}
      />
    </div>
  );
  return (
    <div class="question-filters">
      <div class="question-search">
        <SearchField
          label={text.search}
          inputRef={searchField}
          value={typed ?? filter.search ?? ''}
          onInput={setTyped}
        />
      </div>
      <Button class="unfold" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
        {inUse > 0 ? `${text.filters} (${inUse})` : text.filters}
      </Button>
      {!filter.subjectId && (
        <div class="question-filter">
          <BankChoice bank={bank} ofSubjects={all} />
        </div>
      )}
      {choice('subject', text.subject, subjectNames(inLanguage, bank.isAdmin), filter.subjectId)}
      {choice('kind', text.kind, text.kinds, filter.kind)}
      {choice('level', text.level, text.levels, filter.level)}
      {(!filter.subjectId || filter.language) &&
        choice('language', text.language, languages, filter.language)}
      {choice('state', text.state, text.states, state)}
      <Button
        icon="warning"
        aria-pressed={Boolean(filter.isOftenMissed)}
        onClick={() => onChange({ missed: filter.isOftenMissed ? null : '1' })}
      >
        {text.oftenMissed}
      </Button>
    </div>
  );
}
