import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formattedForm, plainText } from '../../../../rules/questions/formatting.ts';
import { type ChangedMarkFragment, CorrectKeyDocument } from '../../../net/generated/admin.ts';
import { RichText } from '../../../questions/rich-text.tsx';
import { useText } from '../../../shell/shell.ts';
import { EDITOR_TEXT } from '../../../text/admin/editor.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Select } from '../../../ui/select.tsx';
import { FormDialog } from '../kit/dialogs.tsx';
import { useAction } from '../kit/use-action.ts';
import { changed, Rows } from '../questions/kinds/rows.tsx';
import { BLANK_ANSWER } from '../questions/kinds/typed.ts';
import { keyInputOf, type Place, placesOf, withAnswers } from './key-places.ts';
import { Asked } from './question-parts.tsx';
import type { Question } from './results.ts';

interface PlaceProps {
  question: Question;
  place: Place;
  onChange: (answers: Place['answers']) => void;
}

function PlaceField({ question, place: { label, entry, options, answers }, onChange }: PlaceProps): VNode {
  const text = { ...useText(QUESTIONS_TEXT), ...useText(EDITOR_TEXT) };
  const { tickRight, tickAnyRight, part } = useText(RESULTS_TEXT);
  const { kind, formatted, language } = question;
  const name =
    kind === 'MATCH' ? plainText(label, formatted) : kind === 'GAPS' ? text.gap(label) : label && part(label);
  const answersOf = (texts: string[]): Place['answers'] =>
    texts.map((one) => ({ ...BLANK_ANSWER, text: one }));
  const isRight = (option: string): boolean => answers.some((answer) => answer.text === option);
  if (entry === 'BANK')
    return (
      <Select
        label={name}
        options={options}
        names={Object.fromEntries(options.map((option) => [option, plainText(option, formatted)]))}
        value={answers[0]?.text ?? ''}
        onChoose={(option) => onChange(answersOf([option]))}
      />
    );
  if (entry === 'LIST')
    return (
      <fieldset class="results-options">
        <legend>{name || (kind === 'SINGLE_CHOICE' ? tickAnyRight : tickRight)}</legend>
        {options.map((option) => (
          <Checkbox
            key={option}
            checked={isRight(option)}
            onToggle={(isOn) =>
              onChange(answersOf(options.filter((one) => (one === option ? isOn : isRight(one)))))
            }
          >
            <span lang={language}>
              <RichText text={formattedForm(option, formatted)} />
            </span>
          </Checkbox>
        ))}
      </fieldset>
    );
  const margin = (answer: Place['answers'][number], index: number): VNode => (
    <span class="margin">
      ±
      <input
        inputMode="decimal"
        placeholder="0"
        aria-label={text.margin(index + 1)}
        value={answer.margin}
        onInput={({ currentTarget }) => onChange(changed(answers, index, { margin: currentTarget.value }))}
      />
    </span>
  );
  return (
    <Rows
      isPlain
      legend={name || text.accepted}
      rowName={text.answer}
      addLabel={text.addAnswer}
      rows={answers}
      blank={BLANK_ANSWER}
      error={null}
      after={entry === 'NUMBER' ? margin : undefined}
      onChange={onChange}
    />
  );
}

interface KeyDialogProps {
  assignmentId: string;
  question: Question;
  onCorrected: (changes: ChangedMarkFragment[]) => void;
  onClose: () => void;
}

export function KeyDialog({ assignmentId, question, onCorrected, onClose }: KeyDialogProps): VNode {
  const text = useText(RESULTS_TEXT);
  const [places, setPlaces] = useState(() => placesOf(question));
  return (
    <FormDialog
      title={text.correctKey}
      action={useAction()}
      submitLabel={text.markAgain}
      onSubmit={async (client) => {
        const key = keyInputOf(question, places);
        onCorrected(
          (await client.send(CorrectKeyDocument, { assignmentId, questionId: question.id, key })).correctKey,
        );
      }}
      onClose={onClose}
    >
      <Asked question={question} />
      {places.map((place, at) => (
        <PlaceField
          key={at}
          {...{ question, place }}
          onChange={(answers) => setPlaces(withAnswers(question, places, at, answers))}
        />
      ))}
      <p class="admin-note">{text.correctNote}</p>
    </FormDialog>
  );
}
