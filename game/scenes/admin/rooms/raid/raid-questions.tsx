// The part of a raid's form that says what is asked.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_POOL } from '../../../../../rules/lessons/assignment.ts';
import { QUESTION_RANGE } from '../../../../../rules/live/raid/state.ts';
import { AssignableQuestionsDocument, type SubjectEntryFragment } from '../../../../net/generated/admin.ts';
import { useLanguage, useNotation, useText } from '../../../../shell/shell.ts';
import { WORK_FORM_TEXT } from '../../../../text/admin/assignment-form.ts';
import { RAID_DESK_TEXT } from '../../../../text/admin/raid.ts';
import { Button } from '../../../../ui/button.tsx';
import { ErrorLine } from '../../../../ui/field.tsx';
import { Icon } from '../../../../ui/icon.tsx';
import { Select } from '../../../../ui/select.tsx';
import type { Action } from '../../kit/use-action.ts';
import { useQuery } from '../../kit/use-query.ts';
import { SubjectChoice } from '../../lessons/content-choice.tsx';
import { QuestionChoice } from '../../lessons/question-choice.tsx';
import { deckOf, type RaidChoice, type RaidDraft } from './raid-draft.ts';

interface RaidQuestionsProps {
  draft: RaidDraft;
  choice: RaidChoice;
  bank: SubjectEntryFragment[];
  action: Action;
  change: (part: Partial<RaidDraft>) => void;
}

function Pickers({ draft, bank, change }: RaidQuestionsProps): VNode {
  const text = useText(WORK_FORM_TEXT);
  const language = useLanguage();
  const { source, subjectIds, questionIds } = draft;
  const asked = { ids: questionIds.slice(0, MAX_POOL) };
  const { data } = useQuery(AssignableQuestionsDocument, asked, { isWanted: source === 'QUESTIONS' });
  return (
    <div class="host-pickers">
      <Select
        label={text.source}
        options={['SUBJECTS', 'QUESTIONS'] as const}
        names={text.sources}
        value={source}
        onChoose={(picked) => change({ source: picked })}
      />
      {source === 'SUBJECTS' ? (
        <SubjectChoice
          language={language}
          ids={subjectIds}
          error={null}
          onChange={(ids) => change({ subjectIds: ids, importId: null })}
        />
      ) : (
        <QuestionChoice
          subjects={bank}
          chosen={data?.assignableQuestions}
          firstSubjectId={subjectIds[0]}
          ids={questionIds}
          error={null}
          onChange={(ids) => change({ questionIds: ids })}
        />
      )}
    </div>
  );
}

function MarkedWorkNote({ draft, choice }: RaidQuestionsProps): VNode | null {
  const text = useText(RAID_DESK_TEXT);
  const { list } = useNotation();
  const { marked } = deckOf(draft, choice);
  if (choice.markedCount === 0) return null;
  const work =
    list(choice.markedWork.map(({ title, className }) => `${title} (${className})`)) || text.colleaguesWork;
  return marked > 0 ? (
    <p class="content-notice host-warning">
      <Icon name="warning" /> {text.showsKeys(marked, work)}
    </p>
  ) : (
    <p class="admin-note">{text.keepsKeys(choice.markedCount, work)}</p>
  );
}

export function RaidQuestions(props: RaidQuestionsProps): VNode {
  const { draft, choice, bank, action } = props;
  const text = useText(RAID_DESK_TEXT);
  const form = useText(WORK_FORM_TEXT);
  const { list } = useNotation();
  const { source, subjectIds, questionIds, importId } = draft;
  const isPicked = source === 'QUESTIONS';
  const tooMany = isPicked && questionIds.length > QUESTION_RANGE.max;
  const [isOpen, setOpen] = useState(choice.questionCount === 0 || tooMany);
  const [lost] = useState(isPicked ? questionIds.length - choice.questionCount : 0);
  const names = list(bank.filter(({ id }) => subjectIds.includes(id)).map(({ name }) => name));
  const { size } = deckOf(draft, choice);
  const amount =
    size < choice.questionCount ? text.drawn(size, choice.questionCount) : text.questionCount(size);
  const excess = tooMany && form.tooManyToHold(questionIds.length, QUESTION_RANGE.max);
  const error = action.errorAt('questionIds') ? excess : action.errorAt('subjectIds') && text.nothingChosen;
  return (
    <>
      <div class="host-asked raised">
        <p role="status">
          <strong>
            <bdi>{isPicked ? form.sources.QUESTIONS : names || text.chooseSubjects}</bdi>
          </strong>{' '}
          <span class="admin-note">
            {choice.questionCount > 0 && amount}
            {!isPicked && importId && ` · ${text.justSaved}`}
          </span>
        </p>
        <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? text.fold : text.change}
        </Button>
        {isOpen && <Pickers {...props} />}
      </div>
      {error ? <ErrorLine>{error}</ErrorLine> : excess && <p class="content-notice">{excess}</p>}
      {isPicked && lost > 0 && <p class="content-notice">{form.leftOut(lost)}</p>}
      <MarkedWorkNote {...props} />
    </>
  );
}
