import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isChoice, kindOf } from '../../../rules/questions/question.ts';
import type { Answer, ScrollFragment } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { ERROR_TEXT } from '../../text/errors.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorLine } from '../../ui/field.tsx';
import { type Attempt, badgesFor, DIGITS, withOption } from '../../ui/question/asked.ts';
import { QuestionView } from '../../ui/question/question-view.tsx';
import { useFocus } from '../../ui/use-focus.ts';
import { useKeys } from '../../ui/use-keys.ts';
import { useKeptFocus } from './kept-focus.ts';
import { emblemOf } from './spellbook.tsx';

interface QuestionProps {
  scroll: ScrollFragment;
  /** Held by the caller, so that it outlasts a pause. */
  attempt: Attempt;
  onAttempt: (attempt: Attempt) => void;
  onCast: (answer: Answer) => void;
}

export function Question({ scroll, attempt, onAttempt, onCast }: QuestionProps): VNode {
  const text = useText(BATTLE_TEXT);
  const errors = useText(ERROR_TEXT);
  const [refused, setRefused] = useState<Attempt | null>(null);
  const focused = useFocus<HTMLElement>();
  const { kind, options, spell } = scroll;
  const optionIds = options
    .filter(({ id, removed }) => !removed && attempt.optionIds.includes(id))
    .map(({ id }) => id);
  const whyNoChoice = optionIds.length === 0 ? 'BAD_ANSWER' : null;
  const response = isChoice(kind)
    ? whyNoChoice
    : kindOf(scroll).respond({ options: [] }, { text: attempt.typed });
  const whyNot = typeof response === 'string' ? response : null;
  const error = whyNot && refused === attempt ? errors[whyNot] : null;

  function cast(): void {
    if (!whyNot) return onCast(isChoice(kind) ? { optionIds } : { text: attempt.typed });
    setRefused(attempt);
    focused.current?.focus({ preventScroll: true });
  }

  useKeptFocus(isChoice(kind) ? null : focused);
  useKeys((event) => {
    const keys = [badgesFor(scroll), DIGITS];
    const option = options[Math.max(...keys.map((row) => [...row].indexOf(event.key.toUpperCase())))];
    if (option && !option.removed) onAttempt(withOption(scroll, attempt, option.id));
    if (option) focused.current?.focus({ preventScroll: true });
    if (event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) cast();
  });

  return (
    <>
      <QuestionView
        {...{ attempt, onAttempt }}
        asked={scroll}
        language={spell.language}
        typedError={error}
        focusRef={focused}
      />
      <div class="casting">
        <Button primary icon={emblemOf(spell.element)} onClick={cast}>
          {text.cast}
        </Button>
        {error && isChoice(kind) && <ErrorLine>{error}</ErrorLine>}
      </div>
    </>
  );
}
