import type { VNode } from 'preact';
import { MAX_OPTIONS } from '../../../../../rules/questions/faults.ts';
import { useText } from '../../../../shell/shell.ts';
import { CONTENT_TEXT } from '../../../../text/admin/content.ts';
import { EDITOR_TEXT } from '../../../../text/admin/editor.ts';
import { QUESTIONS_TEXT } from '../../../../text/admin/questions.ts';
import { Button } from '../../../../ui/button.tsx';
import { ImagePicker, type Picture } from '../../content/image-field.tsx';
import type { EditProps, KindEditor } from './editor.ts';
import { changed, isFilled, Rows, Switches } from './rows.tsx';

interface OptionRow {
  text: string;
  isRight: boolean;
  picture: Picture | null;
}

export interface ChoiceSheet {
  options: OptionRow[];
  keepsOrder: boolean;
  anyOneRight: boolean;
  /** Turning it off keeps the pictures on the sheet, but does not save them. */
  hasPictures: boolean;
  showsCaptions: boolean;
}

const BLANK_OPTION = { text: '', isRight: false, picture: null };
/** Options up to this long stand two in a row. */
const SHORT_OPTION = 24;
const lengthOf = (formatted: string): number => formatted.replace(/<\/?\w+>|\\[a-z]+|[\\{}]/g, '').length;

const FIELDS = ['options', 'rightAnswers', 'optionImageIds'];

interface OptionsProps extends EditProps<ChoiceSheet> {
  isSingle: boolean;
  /** A gap's list is only text. */
  isInGap?: boolean;
}

export function Options({ sheet, isSingle, isInGap, action, onChange }: OptionsProps): VNode {
  const { options, hasPictures } = sheet;
  const text = { ...useText(CONTENT_TEXT), ...useText(QUESTIONS_TEXT), ...useText(EDITOR_TEXT) };
  const hasOneRight = isSingle && !sheet.anyOneRight;
  const others = hasOneRight ? options.map((option) => ({ ...option, isRight: false })) : options;
  const setPicture = (index: number, picture: Picture | null): void =>
    onChange({ options: changed(options, index, { picture }) });
  const isUndescribed = (row: OptionRow): boolean =>
    hasPictures && row.picture !== null && !isFilled(row.text);
  const isRefused = action.errorAt('options') !== null && options.some(isUndescribed);
  const isRoomy = hasPictures || sheet.keepsOrder || options.some((row) => lengthOf(row.text) > SHORT_OPTION);
  return (
    <>
      <Rows
        legend={text.options}
        hint={hasOneRight ? text.tickOne : text.tickAll}
        class={`option-rows ${isRoomy ? '' : 'in-two'}`}
        rowName={text.option}
        addLabel={text.addOption}
        rows={options}
        blank={BLANK_OPTION}
        most={MAX_OPTIONS}
        isMovable={sheet.keepsOrder}
        note={hasPictures && text.picturesNote}
        error={isRefused ? text.descriptionNeeded : (FIELDS.map(action.errorAt).find(Boolean) ?? null)}
        isAtFault={isUndescribed}
        placeholderOf={(row) => (isUndescribed(row) ? text.describePicture : undefined)}
        onChange={(rows) => onChange({ options: rows })}
        before={({ isRight }, index) => (
          <input
            type={hasOneRight ? 'radio' : 'checkbox'}
            aria-label={text.isRight(index + 1)}
            checked={isRight}
            onClick={() =>
              onChange({ options: changed(others, index, { isRight: hasOneRight || !isRight }) })
            }
          />
        )}
        below={({ picture }, index) =>
          hasPictures && (
            <div class="row-actions option-picture">
              {picture && <img class="content-thumbnail" src={picture.url} alt="" />}
              <ImagePicker
                action={action}
                field="optionImageIds"
                of={text.option(index + 1)}
                onPicked={(picked) => setPicture(index, picked)}
              />
              {picture && (
                <Button
                  aria-label={`${text.removeImage}: ${text.option(index + 1)}`}
                  onClick={() => setPicture(index, null)}
                >
                  {text.removeImage}
                </Button>
              )}
            </div>
          )
        }
      />
      <Switches
        summary={text.optionSettings}
        names={[
          'keepsOrder' as const,
          ...(isSingle ? (['anyOneRight'] as const) : []),
          ...(isInGap ? [] : (['hasPictures'] as const)),
          ...(hasPictures ? (['showsCaptions'] as const) : []),
        ]}
        labels={text}
        {...{ sheet, onChange }}
      />
    </>
  );
}

export const multipleChoice: KindEditor<ChoiceSheet> = {
  sheetName: 'choice',

  sheetOf: (stored) => ({
    options:
      stored.options?.map((text, index) => {
        const [id, url] = [stored.optionImageIds?.[index], stored.optionImageUrls?.[index]];
        const isRight = stored.rightAnswers?.includes(text) ?? false;
        return { text, isRight, picture: id && url ? { id, url } : null };
      }) ?? Array.from({ length: 4 }, () => BLANK_OPTION),
    keepsOrder: stored.keepsOrder ?? false,
    anyOneRight: stored.anyOneRight ?? false,
    hasPictures: stored.optionImageIds?.some(Boolean) ?? false,
    showsCaptions: stored.showsCaptions ?? false,
  }),

  written({ options, hasPictures, ...switches }) {
    const rows = options
      .map((row) => (hasPictures ? row : { ...row, picture: null }))
      .filter(({ text, picture }) => isFilled(text) || picture);
    return {
      ...switches,
      options: rows.map(({ text }) => text),
      rightAnswers: rows.filter(({ isRight }) => isRight).map(({ text }) => text),
      optionImageIds: rows.map(({ picture }) => picture?.id ?? null),
      optionImageUrls: rows.map(({ picture }) => picture?.url ?? null),
    };
  },

  fields: () => FIELDS,

  Edit: (props) => <Options {...props} isSingle={false} />,
};

export const singleChoice: KindEditor<ChoiceSheet> = {
  ...multipleChoice,
  Edit: (props) => <Options {...props} isSingle />,
};
