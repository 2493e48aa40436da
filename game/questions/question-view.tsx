import type { ComponentChildren, VNode } from 'preact';
import { useNotation, useText } from '../shell/shell.ts';
import { QUESTION_TEXT } from '../text/questions.ts';
import { usePageId } from '../ui/use-page-id.ts';
import type { Asked, PlayProps } from './kind.ts';
import { viewOf } from './kinds.ts';
import { Passage } from './passage.tsx';
import { Picture } from './picture.tsx';
import './question.css';
import { ReadAloud } from './read-aloud.tsx';
import { RichText } from './rich-text.tsx';
import { Listening } from './sound-player.tsx';
import { spoken } from './spoken.ts';

interface QuestionViewProps extends Omit<PlayProps, 'promptId' | 'fieldRef'> {
  /** Takes the element that should hold the focus: the answer's field, or else the prompt. */
  focusRef?: { current: HTMLElement | null };
  /** Stands beside the answer. */
  children?: ComponentChildren;
}

export const promptOf = (asked: Asked): string => viewOf(asked).promptOf?.(asked) ?? asked.formattedText;

export const spokenQuestion = (asked: Asked, language: string): string[] =>
  [
    // Some voices give up on a long utterance.
    ...(asked.formattedPassage?.split(/\n|<br>/) ?? []).map((paragraph) => spoken(paragraph, language)),
    spoken(promptOf(asked), language),
    asked.imageAlt ?? '',
    asked.transcript ?? '',
    // The voice is the word's, and would mangle its options.
    ...(asked.translation ? [] : viewOf(asked).spoken(asked, language)),
  ].filter(Boolean);

/** The face of a scroll: the question, and the way to answer it. */
export function QuestionView({ focusRef, children, ...props }: QuestionViewProps): VNode {
  const { asked, onAttempt } = props;
  const { imageUrl, imageAlt, formattedPassage, translation } = asked;
  const language = translation?.from ?? props.language;
  const { languageName } = useNotation();
  const view = viewOf(asked);
  const text = useText(QUESTION_TEXT);
  const title = translation
    ? [translation.from, translation.to].map(languageName).join(' → ')
    : view.title?.(text, asked);
  const prompt = promptOf(asked);
  const promptId = usePageId();
  const offerFocus = (element: HTMLElement | null): void => {
    if (focusRef) focusRef.current = element;
  };
  return (
    <div class={`face ${formattedPassage ? 'with-passage' : ''}`}>
      {title && (
        <p class="kind-title plaque" aria-hidden={!prompt} id={`${promptId}-title`}>
          {title}
        </p>
      )}
      {formattedPassage && <Passage text={formattedPassage} language={language} />}
      <div class="asking">
        <div class="prompt-row">
          <div class={`prompt ${imageUrl ? 'illustrated' : ''} ${prompt ? '' : 'wordless'}`}>
            <p
              id={promptId}
              ref={view.hasOneField ? null : offerFocus}
              tabIndex={-1}
              aria-describedby={translation ? `${promptId}-title` : undefined}
              lang={prompt ? language : undefined}
            >
              {prompt ? <RichText text={prompt} /> : <span class="unseen">{title}</span>}
            </p>
            {imageUrl && (
              <div lang={language}>
                <Picture imageUrl={imageUrl} imageAlt={imageAlt} />
              </div>
            )}
          </div>
          {onAttempt && <ReadAloud language={language} script={() => spokenQuestion(asked, language)} />}
        </div>
        <Listening to={asked} language={language} keepsPlace={onAttempt !== null} />
        <view.Play
          {...props}
          language={translation?.to ?? language}
          promptId={promptId}
          fieldRef={offerFocus}
        />
        {children}
      </div>
    </div>
  );
}
