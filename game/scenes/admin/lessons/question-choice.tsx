import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readableText } from '../../../../rules/questions/question.ts';
import {
  type ChoosableQuestionFragment,
  ChoosableQuestionsDocument,
  type SubjectEntryFragment,
} from '../../../net/generated/admin.ts';
import { RichText } from '../../../questions/rich-text.tsx';
import { useText } from '../../../shell/shell.ts';
import { WORK_FORM_TEXT } from '../../../text/admin/assignment-form.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../content/choice.tsx';
import { useBank } from '../content/use-bank.ts';
import { SearchField } from '../kit/fields.tsx';
import { useQuery } from '../kit/use-query.ts';
import { subjectNames } from '../questions/subject-names.ts';
import { CheckList, type Ticks } from './check-list.tsx';

const QUESTIONS_LISTED = 100;

interface QuestionChoiceProps extends Ticks {
  subjects: SubjectEntryFragment[];
  /** Those of `ids` that the bank has. Undefined while loading. */
  chosen: ChoosableQuestionFragment[] | undefined;
  /** The subject to list first, if nothing is chosen yet. */
  firstSubjectId: string | undefined;
}

/** Lists a subject's questions or those that a search finds, and with neither, the ones chosen. */
export function QuestionChoice({ subjects, chosen, firstSubjectId, ...ticks }: QuestionChoiceProps): VNode {
  const text = useText(WORK_FORM_TEXT);
  const admin = useText(ADMIN_TEXT);
  const { isAdmin } = useBank();
  const { ids, onChange } = ticks;
  const playable = subjects
    .filter(({ questionCount, draftCount }) => questionCount > draftCount)
    .sort((a, b) => Number(a.ownerName === null) - Number(b.ownerName === null));
  const [subjectId, setSubjectId] = useState(
    ids.length > 0 ? null : (firstSubjectId ?? playable[0]?.id ?? null),
  );
  const [search, setSearch] = useState('');
  const isBrowsing = Boolean(subjectId ?? search.trim());
  const asked = { subjectId, search, first: QUESTIONS_LISTED };
  const page = useQuery(ChoosableQuestionsDocument, asked, { isWanted: isBrowsing }).data?.page;
  // The bank gives the newest first, and a test reads from its start.
  const listed = isBrowsing ? page && [...page.questions].reverse() : chosen;
  const unticked = listed?.map(({ id }) => id).filter((id) => !ids.includes(id)) ?? [];
  const entries = listed?.map((question) => ({
    id: question.id,
    label: (
      <bdi lang={question.language}>
        <RichText text={readableText(question)} /> {question.imageAlt && <small>({question.imageAlt})</small>}
      </bdi>
    ),
  }));
  return (
    <CheckList legend={text.questions} width="long" entries={entries} {...ticks}>
      <div class="admin-toolbar">
        <Choice
          label={text.subject}
          none={search.trim() ? text.anySubject : text.onlyChosen}
          names={subjectNames(playable, isAdmin)}
          value={subjectId}
          onChoose={setSubjectId}
        />
        <SearchField label={admin.search} value={search} onInput={setSearch} />
      </div>
      <div class="content-row">
        <p class="admin-note" role="status">
          {text.chosen(ids.length)}
          {isBrowsing &&
            page &&
            page.total > QUESTIONS_LISTED &&
            ` · ${text.listed(QUESTIONS_LISTED, page.total)}`}
        </p>
        <Button class="plain" onClick={() => onChange([...ids, ...unticked])}>
          {text.tickListed}
        </Button>
        <Button class="plain" onClick={() => onChange([])}>
          {text.chooseNone}
        </Button>
      </div>
    </CheckList>
  );
}
