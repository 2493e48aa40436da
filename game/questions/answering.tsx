import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Dealt, Option } from '../../rules/questions/kind.ts';
import { kindOf } from '../../rules/questions/question.ts';
import type { Answer } from '../net/generated/operations.ts';
import { useText } from '../shell/shell.ts';
import { BATTLE_TEXT } from '../text/battle.ts';
import { ERROR_TEXT } from '../text/errors.ts';
import { Button } from '../ui/button.tsx';
import { ErrorLine } from '../ui/field.tsx';
import type { IconName } from '../ui/icon.tsx';
import { useFocus } from '../ui/use-focus.ts';
import { useKeys } from '../ui/use-keys.ts';
import { useKeptFocus } from './kept-focus.ts';
import type { Asked, Attempt } from './kind.ts';
import { viewOf } from './kinds.ts';
import { QuestionView } from './question-view.tsx';

interface AnsweringProps {
  asked: Asked;
  language: string;
  /** Of the cast button. */
  icon: IconName;
  /** Held by the caller, so that it outlasts a pause. */
  attempt: Attempt;
  onAttempt: (attempt: Attempt) => void;
  onCast: (answer: Answer) => void;
}

const optionsOf = ({ options }: Pick<Asked, 'options'>): Option[] =>
  options.map(({ id, formattedText, removed }) => ({ id, text: formattedText, removed }));

const dealtOf = (asked: Asked): Dealt => ({ options: optionsOf(asked) });

/** An open question and its cast button. What the rules would refuse is not sent. */
export function Answering({ asked, language, icon, attempt, onAttempt, onCast }: AnsweringProps): VNode {
  const text = useText(BATTLE_TEXT);
  const errors = useText(ERROR_TEXT);
  const [refused, setRefused] = useState<Attempt | null>(null);
  const focused = useFocus<HTMLElement>();
  const view = viewOf(asked);
  const answer = view.answerOf(asked, attempt);
  const response = kindOf(asked).respond(dealtOf(asked), answer);
  const whyNot = typeof response === 'string' ? response : null;
  const error = whyNot && refused === attempt ? errors[whyNot] : null;

  function cast(): void {
    if (!whyNot) return onCast(answer);
    setRefused(attempt);
    focused.current?.focus({ preventScroll: true });
  }

  useKeptFocus(view.isTyped(asked) ? focused : null);
  useKeys((event) => {
    const next = view.afterKey?.(asked, attempt, event.key);
    if (next) onAttempt(next);
    if (next) focused.current?.focus({ preventScroll: true });
    if (event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) cast();
  });

  return (
    <>
      <QuestionView {...{ asked, language, attempt, onAttempt, error }} focusRef={focused} />
      <div class="casting">
        <Button primary icon={icon} onClick={cast}>
          {text.cast}
        </Button>
        {error && !view.isTyped(asked) && <ErrorLine>{error}</ErrorLine>}
      </div>
    </>
  );
}
