import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useText } from '../../../shell/shell.ts';
import { REVIEW_TEXT } from '../../../text/admin/review.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { TextField } from '../kit/fields.tsx';
import { RichField } from '../questions/writing/rich-field.tsx';
import type { AnswersProps } from './answers.tsx';
import { isChoice } from './corrected.ts';
import { rightPlacesOf } from './corrections.ts';
import { textsToCorrect } from './fields.ts';

interface CorrectionFormProps extends Pick<AnswersProps, 'corrected' | 'onChange'> {
  onClose: () => void;
}

/** Every keystroke counts at once, so closing it loses nothing. */
export function CorrectionForm({ corrected, onChange, onClose }: CorrectionFormProps): VNode {
  const text = useText(REVIEW_TEXT);
  const form = useRef<HTMLDivElement>(null);
  const { question } = corrected;
  useLayoutEffect(() => {
    const fields = form.current?.querySelectorAll<HTMLElement>('textarea, [role=textbox]');
    // The question, which comes after its passage.
    fields?.[question.passage ? 1 : 0]?.focus();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const isDone = event.key === 'Enter' && !event.shiftKey && event.target instanceof HTMLTextAreaElement;
    if (event.isComposing || (!isDone && event.key !== 'Escape')) return;
    event.preventDefault();
    onClose();
  }

  function takeSeveral(isSo: boolean): void {
    if (isSo) onChange({ kind: 'MULTIPLE_CHOICE' });
    else {
      const right = rightPlacesOf(question);
      onChange({ kind: 'SINGLE_CHOICE', rightPlaces: right.length > 1 ? [] : right });
    }
  }

  return (
    <div class="correction-form" ref={form} onKeyDown={onKeyDown}>
      {textsToCorrect(corrected, text.fields).map(({ label, value, isFormatted, changesFor }) => {
        const field = { label, value, onInput: (typed: string) => onChange(changesFor(typed)) };
        return isFormatted ? (
          <RichField key={label} {...field} error={null} onEnter={onClose} />
        ) : (
          <TextField key={label} {...field} rows={1} />
        );
      })}
      {isChoice(question) && !question.anyOneRight && (
        <Checkbox checked={question.kind === 'MULTIPLE_CHOICE'} onToggle={takeSeveral}>
          {text.severalAreRight}
        </Checkbox>
      )}
    </div>
  );
}
