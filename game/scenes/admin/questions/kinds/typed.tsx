// What a text and a number have in common, so that an answer typed for one is there for the other.
import type { ComponentChildren, VNode } from 'preact';
import { useText } from '../../../../shell/shell.ts';
import { QUESTIONS_TEXT } from '../../../../text/admin/questions.ts';
import type { EditProps, KindEditor } from './editor.ts';
import { Rows } from './rows.tsx';

interface Accepted {
  text: string;
  margin: string;
}

export interface TypedSheet {
  accepted: Accepted[];
}

const BLANK_ANSWER = { text: '', margin: '' };

export const TYPED: Pick<KindEditor<TypedSheet>, 'sheetName' | 'sheetOf' | 'fields'> = {
  sheetName: 'typed',
  sheetOf: ({ rightAnswers, tolerances }) => ({
    accepted: rightAnswers?.map((text, index) => ({ text, margin: String(tolerances?.[index] || '') })) ?? [
      BLANK_ANSWER,
    ],
  }),
  fields: () => ['rightAnswers'],
};

export const acceptedOf = ({ accepted }: TypedSheet): Accepted[] =>
  accepted.filter(({ text }) => text.trim());

interface AcceptedRowsProps extends EditProps<TypedSheet> {
  children?: (row: Accepted, index: number) => ComponentChildren;
}

export function AcceptedRows({ sheet, action, onChange, children }: AcceptedRowsProps): VNode {
  const text = useText(QUESTIONS_TEXT);
  return (
    <Rows
      legend={text.accepted}
      rowName={text.answer}
      rows={sheet.accepted}
      error={action.errorAt('rightAnswers')}
      add={{ label: text.addAnswer, blank: BLANK_ANSWER }}
      onChange={(accepted) => onChange({ accepted })}
    >
      {(row, index) => children?.(row, index)}
    </Rows>
  );
}
