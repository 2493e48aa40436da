import { useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { Field } from '../../ui/field.tsx';
import { ANSWER_FIELD } from '../answer-field.ts';
import type { KindView } from '../kind.ts';
import { WholeSolution } from '../shown.tsx';

const typedView = (label: 'typeAnswer' | 'typeNumber'): KindView => ({
  Play: ({ asked: { unit }, language, promptId, attempt, onAttempt, refusal, fieldRef }) => (
    <Field label={useText(BATTLE_TEXT)[label]} error={refusal?.message}>
      {(attributes) => (
        <div class="measured">
          <input
            {...attributes}
            {...ANSWER_FIELD}
            aria-describedby={
              attributes['aria-describedby'] ?? (unit ? `${promptId} ${attributes.id}-unit` : promptId)
            }
            ref={fieldRef}
            lang={language}
            value={attempt.text ?? ''}
            disabled={!onAttempt}
            enterkeyhint="send"
            onInput={({ currentTarget }) => onAttempt?.({ text: currentTarget.value })}
          />
          {unit && (
            <span class="unit" id={`${attributes.id}-unit`} lang={language} translate={false}>
              {unit}
            </span>
          )}
        </div>
      )}
    </Field>
  ),
  Solution: WholeSolution,
  answerOf: (_, attempt) => ({ text: attempt.text ?? '' }),
  isLong: () => false,
  spoken: ({ unit }) => (unit ? [unit] : []),
  isTyped: () => true,
  hasOneField: true,
});

export const text = typedView('typeAnswer');
export const number = typedView('typeNumber');
