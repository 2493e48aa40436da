import type { VNode } from 'preact';
import { MAX_OPTIONS } from '../../../../../rules/questions/faults.ts';
import { useText } from '../../../../shell/shell.ts';
import { QUESTIONS_TEXT } from '../../../../text/admin/questions.ts';
import type { EditProps, KindEditor } from './editor.ts';
import { changed, Rows } from './rows.tsx';

interface ChoiceSheet {
  options: { text: string; isRight: boolean }[];
}

const BLANK_OPTION = { text: '', isRight: false };

function Options(props: EditProps<ChoiceSheet> & { isSingle: boolean }): VNode {
  const { sheet, isSingle, action, onChange } = props;
  const { options } = sheet;
  const text = useText(QUESTIONS_TEXT);
  const others = isSingle ? options.map((option) => ({ ...option, isRight: false })) : options;
  return (
    <Rows
      legend={text.options}
      rowName={text.option}
      rows={options}
      error={action.errorAt('options') ?? action.errorAt('rightAnswers')}
      add={options.length < MAX_OPTIONS ? { label: text.addOption, blank: BLANK_OPTION } : null}
      onChange={(rows) => onChange({ options: rows })}
    >
      {({ isRight }, index) => (
        <input
          type={isSingle ? 'radio' : 'checkbox'}
          aria-label={text.isRight(index + 1)}
          checked={isRight}
          onClick={() => onChange({ options: changed(others, index, { isRight: isSingle || !isRight }) })}
        />
      )}
    </Rows>
  );
}

export const multipleChoice: KindEditor<ChoiceSheet> = {
  sheetName: 'choice',
  sheetOf: ({ options, rightAnswers }) => ({
    options:
      options?.map((text) => ({ text, isRight: rightAnswers?.includes(text) ?? false })) ??
      Array.from({ length: 4 }, () => BLANK_OPTION),
  }),
  written(sheet) {
    const options = sheet.options.filter(({ text }) => text.trim());
    return {
      options: options.map(({ text }) => text),
      rightAnswers: options.filter(({ isRight }) => isRight).map(({ text }) => text),
    };
  },
  fields: () => ['options', 'rightAnswers'],
  Edit: (props) => <Options {...props} isSingle={false} />,
};

export const singleChoice: KindEditor<ChoiceSheet> = {
  ...multipleChoice,
  Edit: (props) => <Options {...props} isSingle />,
};
