import type { VNode } from 'preact';
import { useText } from '../../../../shell/shell.ts';
import { EDITOR_TEXT } from '../../../../text/admin/editor.ts';
import { QUESTIONS_TEXT } from '../../../../text/admin/questions.ts';
import type { EditProps, KindEditor } from './editor.ts';
import { Rows, Switches } from './rows.tsx';
import { acceptedOf, BLANK_ANSWER, STRICTNESS, TYPED, type TypedSheet } from './typed.ts';

function Edit({ sheet, action, onChange }: EditProps<TypedSheet>): VNode {
  const text = { ...useText(QUESTIONS_TEXT), ...useText(EDITOR_TEXT) };
  return (
    <>
      <Rows
        legend={text.accepted}
        rowName={text.answer}
        addLabel={text.addAnswer}
        rows={sheet.accepted}
        blank={BLANK_ANSWER}
        error={action.errorAt('rightAnswers')}
        onChange={(accepted) => onChange({ accepted })}
      />
      <Switches
        names={STRICTNESS}
        labels={text}
        sheet={sheet.strictness}
        onChange={(change) => onChange({ strictness: { ...sheet.strictness, ...change } })}
      />
    </>
  );
}

export const text: KindEditor<TypedSheet> = {
  ...TYPED,
  written: (sheet) => ({
    ...Object.fromEntries(STRICTNESS.map((name) => [name, sheet.strictness[name] ?? false])),
    rightAnswers: acceptedOf(sheet).map((row) => row.text),
  }),
  fields: () => ['rightAnswers'],
  Edit,
};
