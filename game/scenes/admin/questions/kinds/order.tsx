import type { VNode } from 'preact';
import { MAX_OPTIONS } from '../../../../../rules/questions/faults.ts';
import { useText } from '../../../../shell/shell.ts';
import { EDITOR_TEXT } from '../../../../text/admin/editor.ts';
import { QUESTIONS_TEXT } from '../../../../text/admin/questions.ts';
import type { EditProps, KindEditor } from './editor.ts';
import { isFilled, TextRows } from './rows.tsx';

interface OrderSheet {
  items: string[];
}

function Edit({ sheet: { items }, action, onChange }: EditProps<OrderSheet>): VNode {
  const text = { ...useText(EDITOR_TEXT), ...useText(QUESTIONS_TEXT) };
  return (
    <TextRows
      isMovable
      legend={text.itemsInOrder}
      rowName={text.item}
      addLabel={text.addItem}
      rows={items}
      most={MAX_OPTIONS}
      error={action.errorAt('rightAnswers')}
      onChange={(rows) => onChange({ items: rows })}
    />
  );
}

export const order: KindEditor<OrderSheet> = {
  sheetName: 'order',
  sheetOf: ({ rightAnswers }) => ({ items: rightAnswers ?? ['', '', ''] }),
  written: ({ items }) => ({ rightAnswers: items.filter(isFilled) }),
  fields: () => ['rightAnswers'],
  Edit,
};
