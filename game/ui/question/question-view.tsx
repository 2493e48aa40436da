import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { MAX_TEXT_LENGTH } from '../../../rules/questions/faults.ts';
import { isChoice } from '../../../rules/questions/question.ts';
import { useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { Field } from '../field.tsx';
import { type Asked, type Attempt, withOption } from './asked.ts';
import { Options } from './options.tsx';
import { Picture } from './picture.tsx';
import './question.css';
import { ReadAloud } from './read-aloud.tsx';
import { RichText } from './rich-text.tsx';

interface QuestionViewProps {
  asked: Asked;
  language: string;
  attempt: Attempt;
  /** Null when the answer is only for show. */
  onAttempt: ((attempt: Attempt) => void) | null;
  /** Why what is typed cannot be cast. */
  typedError?: string | null;
  /** Takes the element that should hold the focus: the answer's field, or else the question's text. */
  focusRef?: { current: HTMLElement | null };
}

/** The face of a scroll: the question, and the way to answer it. */
export function QuestionView({
  asked,
  language,
  attempt,
  onAttempt,
  typedError,
  focusRef,
}: QuestionViewProps): VNode {
  const text = useText(BATTLE_TEXT);
  const promptId = useId();
  const { kind, imageUrl, imageAlt } = asked;
  const offerFocus = (element: HTMLElement | null): void => {
    if (focusRef) focusRef.current = element;
  };
  return (
    <div class="asking">
      <div class="prompt-row">
        <div class={`prompt ${imageUrl ? 'illustrated' : ''}`} lang={language}>
          <p id={promptId} ref={isChoice(kind) ? offerFocus : null} tabIndex={-1}>
            <RichText text={asked.formattedText} />
          </p>
          <Picture imageUrl={imageUrl} imageAlt={imageAlt} />
        </div>
        {onAttempt && <ReadAloud {...{ asked, language }} />}
      </div>
      {isChoice(kind) ? (
        <Options
          {...{ asked, language, promptId }}
          chosenIds={attempt.optionIds}
          onChoose={onAttempt && ((id) => onAttempt(withOption(asked, attempt, id)))}
        />
      ) : (
        <Field label={kind === 'NUMBER' ? text.typeNumber : text.typeAnswer} error={typedError}>
          {(attributes) => (
            // A number takes the full keyboard too: an iPhone's number pad has no minus sign.
            <input
              {...attributes}
              aria-describedby={attributes['aria-describedby'] ?? promptId}
              ref={offerFocus}
              lang={language}
              value={attempt.typed}
              disabled={!onAttempt}
              maxLength={MAX_TEXT_LENGTH}
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              enterkeyhint="send"
              onInput={({ currentTarget }) => onAttempt?.({ ...attempt, typed: currentTarget.value })}
            />
          )}
        </Field>
      )}
    </div>
  );
}
