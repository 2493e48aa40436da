import type { VNode } from 'preact';
import { plainText } from '../../../../rules/questions/formatting.ts';
import { readableText } from '../../../../rules/questions/question.ts';
import type { QuestionEntryFragment, SubjectEntryFragment } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { RichText } from '../../../questions/rich-text.tsx';
import { Entry } from '../content/entry.tsx';
import { Material } from '../content/material.tsx';
import type { Bank } from '../content/use-bank.ts';
import { Table } from '../kit/lists.tsx';
import { DoubtfulKeys } from './doubtful-numbers.tsx';
import { RightAnswers } from './right-answers.tsx';
import { subjectNames } from './subject-names.ts';

const ROW_ACTIONS = ['edit', 'duplicate', 'remove'] as const;
const READ_ONLY_ACTIONS = ['view', 'copy'] as const;
export type RowAction = (typeof ROW_ACTIONS | typeof READ_ONLY_ACTIONS)[number];

interface QuestionTableProps {
  bank: Bank;
  questions: QuestionEntryFragment[] | undefined;
  subjects: SubjectEntryFragment[];
  selected: string[];
  onSelect: (ids: string[]) => void;
  onSettled: () => void;
  onAct: (action: RowAction, question: QuestionEntryFragment) => void;
}

export function QuestionTable({
  bank,
  questions,
  subjects,
  selected,
  onSelect,
  onSettled,
  onAct,
}: QuestionTableProps): VNode {
  const text = {
    ...useText(COMMON_TEXT),
    ...useText(ADMIN_TEXT),
    ...useText(BANK_TEXT),
    ...useText(QUESTIONS_TEXT),
  };
  const names = subjectNames(subjects, bank.isAdmin);
  const selector = (label: string, ids: string[]): VNode => (
    <Checkbox
      checked={ids.every((id) => selected.includes(id))}
      onToggle={(isOn) => onSelect([...selected.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])])}
    >
      <span class="unseen">{label}</span>
    </Checkbox>
  );
  const detailsOf = ({ subjectId, level, kind, damage, missingImage }: QuestionEntryFragment): VNode => (
    <>
      {missingImage !== null && <strong class="draft-mark">{text.states.DRAFT} · </strong>}
      {[names[subjectId], text.levels[level], text.kinds[kind], damage && `${text.damage} ${damage}`]
        .filter(Boolean)
        .join(' · ')}
    </>
  );
  return (
    <div class="question-table">
      <Table
        label={text.questions}
        rows={questions}
        columns={[
          {
            header: selector(text.selectPage, questions?.map(({ id }) => id) ?? []),
            cell: (question) => selector(plainText(readableText(question), true), [question.id]),
          },
          {
            header: text.question,
            cell: (question) => (
              <>
                <Entry row={question} details={detailsOf(question)}>
                  <RichText text={readableText(question)} />
                </Entry>
                <Material question={question} />
                <RightAnswers question={question} />
                {!bank.isReadOnly && (
                  <DoubtfulKeys key={question.id} question={question} onSettled={onSettled} />
                )}
              </>
            ),
          },
          {
            header: <span class="unseen">{text.actions}</span>,
            cell: (question) => (
              <div class="row-actions">
                {(bank.isReadOnly ? READ_ONLY_ACTIONS : ROW_ACTIONS).map((action) => (
                  <Button key={action} onClick={() => onAct(action, question)}>
                    {text[action]}
                  </Button>
                ))}
              </div>
            ),
          },
        ]}
      />
    </div>
  );
}
