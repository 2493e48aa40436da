import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Asked, PlayProps } from './kind.ts';
import { viewOf } from './kinds.ts';
import { Picture } from './picture.tsx';
import './question.css';
import { ReadAloud } from './read-aloud.tsx';
import { RichText } from './rich-text.tsx';
import { spoken } from './spoken.ts';

interface QuestionViewProps extends Omit<PlayProps, 'promptId' | 'fieldRef'> {
  /** Takes the element that should hold the focus: the answer's field, or else the question's text. */
  focusRef?: { current: HTMLElement | null };
}

export const spokenQuestion = (asked: Asked, language: string): string[] => [
  spoken(asked.formattedText, language),
  ...(asked.imageAlt ? [asked.imageAlt] : []),
  ...viewOf(asked).spoken(asked, language),
];

/** The face of a scroll: the question, and the way to answer it. */
export function QuestionView({ focusRef, ...props }: QuestionViewProps): VNode {
  const { asked, language, onAttempt } = props;
  const { imageUrl, imageAlt } = asked;
  const view = viewOf(asked);
  const promptId = useId();
  const offerFocus = (element: HTMLElement | null): void => {
    if (focusRef) focusRef.current = element;
  };
  return (
    <div class="asking">
      <div class="prompt-row">
        <div class={`prompt ${imageUrl ? 'illustrated' : ''}`} lang={language}>
          <p id={promptId} ref={view.isTyped(asked) ? null : offerFocus} tabIndex={-1}>
            <RichText text={asked.formattedText} />
          </p>
          <Picture imageUrl={imageUrl} imageAlt={imageAlt} />
        </div>
        {onAttempt && <ReadAloud language={language} script={() => spokenQuestion(asked, language)} />}
      </div>
      <view.Play {...props} promptId={promptId} fieldRef={offerFocus} />
    </div>
  );
}
