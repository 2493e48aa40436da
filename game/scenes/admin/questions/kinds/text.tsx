import type { VNode } from 'preact';
import { MAX_SPARES } from '../../../../../rules/questions/faults.ts';
import { useText } from '../../../../shell/shell.ts';
import { EDITOR_TEXT } from '../../../../text/admin/editor.ts';
import { QUESTIONS_TEXT } from '../../../../text/admin/questions.ts';
import { Select } from '../../../../ui/select.tsx';
import { namesOf } from '../../content/choice.tsx';
import { USUAL_LANGUAGES, useLanguageName } from '../../content/use-language.ts';
import { Folded } from '../folded.tsx';
import type { EditProps, KindEditor } from './editor.ts';
import { isFilled, Rows, Switches, TextRows } from './rows.tsx';
import { acceptedOf, BLANK_ANSWER, STRICTNESS, TYPED, type TypedSheet } from './typed.ts';

function Accepted({ sheet, action, onChange }: EditProps<TypedSheet>): VNode {
  const text = { ...useText(QUESTIONS_TEXT), ...useText(EDITOR_TEXT) };
  return (
    <>
      <Rows
        isPlain
        legend={text.accepted}
        hint={text.enterAdds}
        rowName={text.answer}
        addLabel={text.addAnswer}
        rows={sheet.accepted}
        blank={BLANK_ANSWER}
        error={action.errorAt('rightAnswers')}
        onChange={(accepted) => onChange({ accepted })}
      />
      <Switches
        summary={text.markingSettings}
        names={STRICTNESS}
        labels={text}
        sheet={sheet.strictness}
        onChange={(change) => onChange({ strictness: { ...sheet.strictness, ...change } })}
      />
    </>
  );
}

function WordPair({ sheet: { spares, translation }, action, onChange }: EditProps<TypedSheet>): VNode {
  const text = useText(EDITOR_TEXT);
  const nameOf = useLanguageName();
  const error = action.errorAt('spares');
  return (
    <>
      {translation && (
        <div class="admin-toolbar">
          {(['from', 'to'] as const).map((side) => {
            const names = namesOf([...USUAL_LANGUAGES, translation[side]], nameOf);
            return (
              <Select
                key={side}
                label={text.translated[side]}
                options={Object.keys(names)}
                names={names}
                value={translation[side]}
                onChoose={(tag) => onChange({ translation: { ...translation, [side]: tag } })}
              />
            );
          })}
        </div>
      )}
      <Folded summary={text.firstAsChoice(spares.filter(isFilled).slice(0, 3))} isInUse={error !== null}>
        <TextRows
          isPlain
          class="in-two"
          legend={text.wrongWords}
          rowName={text.wrongWord}
          addLabel={text.addWrongWord}
          note={text.wrongWordsNote}
          rows={spares}
          most={MAX_SPARES}
          error={error}
          onChange={(rows) => onChange({ spares: rows })}
        />
      </Folded>
    </>
  );
}

/** As a gap has it. */
export const typedText: KindEditor<TypedSheet> = {
  ...TYPED,
  written: (sheet) => ({
    ...Object.fromEntries(STRICTNESS.map((name) => [name, sheet.strictness[name] ?? false])),
    rightAnswers: acceptedOf(sheet).map((row) => row.text),
  }),
  fields: () => ['rightAnswers'],
  Edit: Accepted,
};

export const text: KindEditor<TypedSheet> = {
  ...typedText,
  written: (sheet, asking) => ({
    ...typedText.written(sheet, asking),
    spares: sheet.spares.filter(isFilled),
    translation: sheet.translation,
  }),
  fields: () => ['rightAnswers', 'spares'],
  Edit: (props) => (
    <>
      <Accepted {...props} />
      <WordPair {...props} />
    </>
  ),
};
