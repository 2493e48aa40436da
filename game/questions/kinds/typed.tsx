import { MAX_TEXT_LENGTH } from '../../../rules/questions/faults.ts';
import { useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { Field } from '../../ui/field.tsx';
import type { KindView } from '../kind.ts';
import { WholeSolution } from '../whole-solution.tsx';

const typedView = (label: 'typeAnswer' | 'typeNumber'): KindView => ({
  Play: ({ language, promptId, attempt, onAttempt, error, fieldRef }) => (
    <Field label={useText(BATTLE_TEXT)[label]} error={error}>
      {(attributes) => (
        // A number takes the full keyboard too: an iPhone's number pad has no minus sign.
        <input
          {...attributes}
          aria-describedby={attributes['aria-describedby'] ?? promptId}
          ref={fieldRef}
          lang={language}
          value={attempt.text ?? ''}
          disabled={!onAttempt}
          maxLength={MAX_TEXT_LENGTH}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="send"
          onInput={({ currentTarget }) => onAttempt?.({ text: currentTarget.value })}
        />
      )}
    </Field>
  ),
  Solution: WholeSolution,
  answerOf: (_, attempt) => ({ text: attempt.text ?? '' }),
  isLong: () => false,
  isTyped: () => true,
  spoken: () => [],
});

export const text = typedView('typeAnswer');
export const number = typedView('typeNumber');
