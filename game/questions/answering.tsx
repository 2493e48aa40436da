import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { AnswerFault, Dealt, Option } from '../../rules/questions/kind.ts';
import { kindOf } from '../../rules/questions/question.ts';
import type { Answer } from '../net/generated/operations.ts';
import { useText } from '../shell/shell.ts';
import { BATTLE_TEXT } from '../text/battle.ts';
import { ERROR_TEXT } from '../text/errors.ts';
import { QUESTION_TEXT } from '../text/questions.ts';
import { Button } from '../ui/button.tsx';
import { ErrorLine } from '../ui/field.tsx';
import type { IconName } from '../ui/icon.tsx';
import { useFocus } from '../ui/use-focus.ts';
import { useKeys } from '../ui/use-keys.ts';
import { useKeptFocus } from './kept-focus.ts';
import type { Asked, Attempt, Refusal } from './kind.ts';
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

const dealtOf = ({ slots, reusesOptions, unit, ...asked }: Asked): Dealt => ({
  reusesOptions,
  options: optionsOf(asked),
  unit: unit ?? undefined,
  slots: slots.map((slot) => ({
    label: slot.formattedLabel,
    entry: slot.entry,
    options: optionsOf(slot),
    unit: slot.unit ?? undefined,
    filled: slot.filled ?? undefined,
  })),
});

function faultIn(asked: Asked, answer: Attempt): AnswerFault | null {
  const response = kindOf(asked).respond(dealtOf(asked), answer);
  return typeof response === 'string' ? response : null;
}

/** The attempt as an answer, or null if the rules would refuse it. */
export function castable(asked: Asked, attempt: Attempt): Answer | null {
  const answer = viewOf(asked).answerOf(asked, attempt);
  return faultIn(asked, answer) ? null : answer;
}

/** The first slot that would be refused for the same reason by itself. */
function slotAtFault(asked: Asked, parts: string[], fault: AnswerFault): number {
  const alone = (place: number): string[] => parts.map((part, index) => (index === place ? part : ''));
  return parts.findIndex((_, place) => faultIn(asked, { parts: alone(place) }) === fault);
}

/** An open question and its cast button. What the rules would refuse is not sent, and blanks take a second press. */
export function Answering({ asked, language, icon, attempt, onAttempt, onCast }: AnsweringProps): VNode {
  const { cast: castLabel } = useText(BATTLE_TEXT);
  const text = useText(QUESTION_TEXT);
  const errors = useText(ERROR_TEXT);
  const [stopped, stop] = useState<{ attempt: Attempt } | null>(null);
  const focused = useFocus<HTMLElement>();
  const casting = useRef<HTMLDivElement | null>(null);
  const view = viewOf(asked);
  const answer = view.answerOf(asked, attempt);
  const fault = faultIn(asked, answer);
  const blanks = answer.parts?.filter((part) => !part.trim()).length ?? 0;

  function whyStop(): Refusal | null {
    if (!fault) return blanks > 0 ? { message: text.blanks(blanks) } : null;
    if (!answer.parts) return { message: errors[fault] };
    if (fault === 'BAD_ANSWER') return { message: text.allBlank };
    return { message: errors[fault], slot: slotAtFault(asked, answer.parts, fault) };
  }
  const refusal = stopped?.attempt === attempt ? whyStop() : null;
  const isAtField = view.hasOneField || refusal?.slot !== undefined;

  function cast(): void {
    if (fault || (blanks > 0 && !refusal)) stop({ attempt });
    else onCast(answer);
  }

  useLayoutEffect(() => {
    const asking = casting.current?.parentElement;
    if (!stopped || !asking) return;
    const field = asking.querySelector<HTMLElement>('[aria-invalid=true]');
    // The warning about blanks leaves the focus where a second press finds it.
    if (fault) (field ?? focused.current)?.focus({ preventScroll: true });
    field?.scrollIntoView({ block: 'nearest' });
    asking.querySelector('[role=alert]')?.scrollIntoView({ block: 'nearest' });
  }, [stopped]);

  useKeptFocus(view.hasOneField ? focused : null);
  useKeys((event) => {
    const next = view.afterKey?.(asked, attempt, event.key);
    if (next) onAttempt(next);
    if (next) focused.current?.focus({ preventScroll: true });
    if (event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) cast();
  });

  return (
    <QuestionView
      {...{ asked, language, attempt, onAttempt, onCast }}
      refusal={(isAtField && refusal) || undefined}
      focusRef={focused}
    >
      <div class="casting" ref={casting}>
        {/* A double click is not the second press. */}
        <Button primary icon={icon} data-once={blanks > 0 || undefined} onClick={cast}>
          {castLabel}
        </Button>
        {refusal && !isAtField && <ErrorLine>{refusal.message}</ErrorLine>}
      </div>
    </QuestionView>
  );
}
