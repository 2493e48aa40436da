import type { VNode } from 'preact';
import { MAX_UNIT_LENGTH } from '../../../../../rules/questions/faults.ts';
import { authorsKey, keyValue, looksLikeThousands } from '../../../../../rules/questions/numbers.ts';
import { useText } from '../../../../shell/shell.ts';
import { EDITOR_TEXT } from '../../../../text/admin/editor.ts';
import { QUESTIONS_TEXT } from '../../../../text/admin/questions.ts';
import { TextField } from '../../kit/fields.tsx';
import { TwoReadings } from '../number-readings.tsx';
import type { EditProps, KindEditor } from './editor.ts';
import { changed, isFilled, Rows, Switches } from './rows.tsx';
import { acceptedOf, BLANK_ANSWER, TYPED, type TypedSheet } from './typed.ts';

const settled = (typed: string, { stored }: TypedSheet, language: string): string =>
  stored.includes(typed.trim()) ? typed.trim() : authorsKey(typed.trim(), language);

// The server refuses a negative margin, which is the right answer to one that is no number.
const toleranceOf = (margin: string): number => (isFilled(margin) ? (keyValue(margin) ?? -1) : 0);

function Edit({ sheet, asking: { language }, action, onChange }: EditProps<TypedSheet>): VNode {
  const text = { ...useText(QUESTIONS_TEXT), ...useText(EDITOR_TEXT) };
  const error = action.errorAt('rightAnswers');
  const set = (index: number, field: 'text' | 'margin', typed: string): void =>
    onChange({ accepted: changed(sheet.accepted, index, { [field]: typed }) });
  return (
    <>
      <Rows
        legend={text.accepted}
        rowName={text.answer}
        addLabel={text.addAnswer}
        rows={sheet.accepted}
        blank={BLANK_ANSWER}
        isPlain
        note={text.numbersNote}
        error={error}
        isAtFault={(row) => keyValue(row.text) === null}
        onChange={(accepted) => onChange({ accepted })}
        after={({ margin }, index) => (
          <span class="margin">
            ±
            <input
              inputMode="decimal"
              placeholder="0"
              aria-label={text.margin(index + 1)}
              aria-invalid={error !== null && toleranceOf(margin) < 0}
              value={margin}
              onInput={({ currentTarget }) => set(index, 'margin', currentTarget.value)}
            />
          </span>
        )}
        below={(row, index) =>
          (['text', 'margin'] as const).map((field) => (
            <TwoReadings
              key={field}
              written={row[field].trim()}
              settled={settled(row[field], sheet, language)}
              language={language}
              canConfirm={looksLikeThousands(settled(row[field], sheet, language), language)}
              onChoose={(key) => set(index, field, key)}
            />
          ))
        }
      />
      <TextField
        label={text.unit}
        maxLength={MAX_UNIT_LENGTH}
        value={sheet.unit}
        error={action.errorAt('unit')}
        onInput={(unit) => onChange({ unit })}
      />
      <Switches names={['mustBeSimplified']} labels={text} {...{ sheet, onChange }} />
    </>
  );
}

export const number: KindEditor<TypedSheet> = {
  ...TYPED,
  written: (sheet, { language }) => ({
    rightAnswers: acceptedOf(sheet).map(({ text }) => settled(text, sheet, language)),
    tolerances: acceptedOf(sheet).map(({ margin }) => toleranceOf(settled(margin, sheet, language))),
    unit: sheet.unit,
    mustBeSimplified: sheet.mustBeSimplified,
  }),
  fields: () => ['rightAnswers', 'unit'],
  Edit,
};
