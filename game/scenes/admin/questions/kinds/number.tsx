import type { VNode } from 'preact';
import { parseNumber } from '../../../../../rules/questions/numbers.ts';
import { useText } from '../../../../shell/shell.ts';
import { QUESTIONS_TEXT } from '../../../../text/admin/questions.ts';
import type { EditProps, KindEditor } from './editor.ts';
import { changed } from './rows.tsx';
import { acceptedOf, AcceptedRows, TYPED, type TypedSheet } from './typed.tsx';

// The server refuses a negative margin, which is the right answer to one that is no number.
const toleranceOf = (margin: string): number => (margin.trim() ? (parseNumber(margin) ?? -1) : 0);

function Edit(props: EditProps<TypedSheet>): VNode {
  const { sheet, onChange } = props;
  const text = useText(QUESTIONS_TEXT);
  return (
    <AcceptedRows {...props}>
      {({ margin }, index) => (
        <>
          ±
          <input
            class="margin"
            inputMode="decimal"
            placeholder="0"
            aria-label={text.margin(index + 1)}
            value={margin}
            onInput={({ currentTarget }) =>
              onChange({ accepted: changed(sheet.accepted, index, { margin: currentTarget.value }) })
            }
          />
        </>
      )}
    </AcceptedRows>
  );
}

export const number: KindEditor<TypedSheet> = {
  ...TYPED,
  written: (sheet) => ({
    rightAnswers: acceptedOf(sheet).map(({ text }) => text),
    tolerances: acceptedOf(sheet).map(({ margin }) => toleranceOf(margin)),
  }),
  Edit,
};
