import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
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
import { TextField } from '../kit/fields.tsx';
import { subjectNames } from './subject-names.ts';

interface FiltersProps {
  bank: Bank;
  filter: QuestionFilter;
  subjects: SubjectEntryFragment[];
  onChange: (change: QuestionFilter) => void;
}

export function Filters({ bank, filter, subjects, onChange }: FiltersProps): VNode {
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
  const state = filter.isDraft ? 'DRAFT' : 'IN_PLAY';
  const [isUnfolded, setUnfolded] = useState(false);
  const inUse = [filter.language, filter.subjectId, filter.level, filter.kind, filter.isDraft].filter(
    (value) => value !== null && value !== undefined,
  ).length;
  return (
    <div class="admin-toolbar question-filters">
      <BankChoice bank={bank} />
      <TextField
        type="search"
        label={text.search}
        value={filter.search ?? ''}
        onInput={(search) => onChange({ search })}
      />
      <Button class="unfold" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
        {inUse > 0 ? `${text.filters} (${inUse})` : text.filters}
      </Button>
      <Choice
        label={text.language}
        none={text.all}
        names={languages}
        value={filter.language}
        onChoose={(language) => onChange({ language, subjectId: null })}
      />
      <Choice
        label={text.subject}
        none={text.all}
        names={subjectNames(inLanguage, bank.isAdmin)}
        value={filter.subjectId}
        onChoose={(subjectId) => onChange({ subjectId })}
      />
      <Choice
        label={text.level}
        none={text.all}
        names={text.levels}
        value={filter.level}
        onChoose={(level) => onChange({ level })}
      />
      <Choice
        label={text.kind}
        none={text.all}
        names={text.kinds}
        value={filter.kind}
        onChoose={(kind) => onChange({ kind })}
      />
      <Choice
        label={text.state}
        none={text.all}
        names={text.states}
        value={typeof filter.isDraft === 'boolean' ? state : null}
        onChoose={(chosen) => onChange({ isDraft: chosen && chosen === 'DRAFT' })}
      />
    </div>
  );
}
